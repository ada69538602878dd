"""What commands and taps do, a file for each subject, and what a change means for chats."""
