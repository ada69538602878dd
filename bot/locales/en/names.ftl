# A message that the app shows too has no HTML. It puts emphasis between $bold and $end.

## A name inside a sentence. The computer and the tutor take an article.

the-name = { $who ->
        [computer] the computer
        [tutor] the tutor
       *[person] { $name }
    }
The-name = { $who ->
        [computer] The computer
        [tutor] The tutor
       *[person] { $name }
    }
to-name = to { the-name }
erased-name = Former player
blank-name = 👤 No name
