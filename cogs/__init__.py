"""All that knows Discord: commands, buttons, messages, and their delivery."""
