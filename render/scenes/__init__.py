"""What a picture shows: the whole map or a close-up, with their panels."""
