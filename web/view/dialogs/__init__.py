"""The dialogs' markup: a module for each of the app's folders that has any, and what they share."""
