"""What both front ends say, in the words of the catalogues in `locales/`."""
