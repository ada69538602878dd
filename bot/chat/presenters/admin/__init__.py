"""The host's side: access, announcements, alarms and outages."""
