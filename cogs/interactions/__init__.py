"""What every command and button goes through on its way to a cog, and back."""
