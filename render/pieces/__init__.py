"""What a game puts on the map: markers, pawns, dice and trails."""
