<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="EdgeToEdge" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>

    <style name="Game" parent="EdgeToEdge" />
</resources>
