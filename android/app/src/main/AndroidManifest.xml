<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle fills in the placeholders for the store, and `cargo xtask android` for its APK. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <uses-permission android:name="android.permission.INTERNET" />
    <!-- Asked for at the first export, since Downloads needs it before Android 10. -->
    <uses-permission android:name="android.permission.WRITE_EXTERNAL_STORAGE" android:maxSdkVersion="28" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:icon="@mipmap/icon"
        android:label="@string/app_name"
        android:localeConfig="@xml/languages"
        android:theme="@style/Game">

        <meta-data android:name="com.google.android.gms.games.APP_ID" android:value="${playGamesProject}" />
        <!-- Or Play Games asks, at launch, whoever has no profile to make one. -->
        <meta-data android:name="com.google.android.gms.games.SUPPRESS_GAME_PROFILE_CREATION" android:value="true" />

        <!-- Winit can't outlive its activity, so no change of configuration should restart it. -->
        <activity
            android:name="app.tilerotation.game.GameActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|resourcesUnused|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask">

            <meta-data android:name="android.app.lib_name" android:value="tile_rotation" />
            <meta-data android:name="android.app.func_name" android:value="tile_rotation_on_create" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="tile-rotation" />
            </intent-filter>
        </activity>
    </application>
</manifest>
