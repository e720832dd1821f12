<?xml version="1.0" encoding="utf-8"?>
<!-- Both builds add this to the main manifest when they are given TILE_ROTATION_SITE. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <activity android:name="app.tilerotation.game.GameActivity" android:exported="true">
            <!-- Whole paths, so that the privacy policy and the host's other pages stay in the browser. -->
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${siteHost}" />
                <data android:path="${sitePath}" />
                <data android:path="${sitePath}index.html" />
            </intent-filter>
        </activity>
    </application>
</manifest>
