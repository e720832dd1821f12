<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#1B1E2B</color>
    <color name="ground">#F6F1E7</color>
</resources>
