<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name" translatable="false">Tile Rotation</string>
    <!-- The store build replaces this with the id in assets/leaderboards.ron. -->
    <string name="play_games_project" translatable="false">0</string>
</resources>
