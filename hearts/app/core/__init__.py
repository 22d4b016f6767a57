"""What any part of the app may use: ports, intents, tasks, dialogs, notices and downloads."""
