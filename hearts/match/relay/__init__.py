"""The connection over a relay, between the host's device and each guest's."""
