<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">@color/ink</color>
</resources>
