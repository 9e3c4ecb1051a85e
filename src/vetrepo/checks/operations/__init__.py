"""What a service needs in order to be deployed, watched and restored."""
