## A name inside a sentence. The computer and the tutor take an article.

the-name = { $who ->
        [computer] il computer
        [tutor] il maestro
       *[person] { $name }
    }
The-name = { $who ->
        [computer] Il computer
        [tutor] Il maestro
       *[person] { $name }
    }
to-name = { $who ->
        [computer] al computer
        [tutor] al maestro
       *[person] a { $name }
    }
erased-name = Ex giocatore
blank-name = 👤 Senza nome
