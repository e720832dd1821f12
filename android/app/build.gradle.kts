plugins {
    id("com.android.application") version "8.13.0"
}

val checkout: File = rootDir.parentFile

fun valueIn(path: String, pattern: String): String =
    Regex(pattern, RegexOption.MULTILINE).find(checkout.resolve(path).readText())?.groupValues?.get(1)
        ?: error("$path has nothing like $pattern")

fun setting(name: String): String? = providers.gradleProperty(name).orNull

fun secret(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

val gameVersion = valueIn("Cargo.toml", "^version = \"(.*)\"")
val playGamesProject = valueIn("assets/leaderboards.ron", "play_games_project: \"(.*)\"")

// -Pabi=x86_64 for an emulator on a PC, and -Pdraft for a quick, unoptimised library.
val abi = setting("abi") ?: "arm64-v8a"
val rustLibraries: File = layout.buildDirectory.dir("rust").get().asFile

android {
    namespace = "app.tilerotation.game"
    compileSdk = 36
    ndkVersion = "28.2.13676358"

    defaultConfig {
        applicationId = setting("applicationId")
        minSdk = setting("minSdk")?.toInt()
        targetSdk = 36
        versionName = gameVersion
        versionCode = gameVersion.split(".").fold(0) { code, part -> code * 1000 + part.toInt() }
        manifestPlaceholders["activity"] = "app.tilerotation.game.GameActivity"
        manifestPlaceholders["hasCode"] = "true"
        // Play Games wants a string, and digits in the manifest itself would become a number.
        manifestPlaceholders["playGamesProject"] = "@string/play_games_project"
        resValue("string", "play_games_project", playGamesProject.ifEmpty { "0" })
        ndk.abiFilters.add(abi)
    }

    sourceSets.getByName("main").jniLibs.srcDir(rustLibraries)

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures.resValues = true

    // The game calls Play Games by name, which a shrinker can't see.
    buildTypes.getByName("release").isMinifyEnabled = false

    secret("ANDROID_KEYSTORE")?.let { keystore ->
        buildTypes.getByName("release").signingConfig = signingConfigs.create("upload") {
            storeFile = file(keystore)
            storePassword = secret("ANDROID_KEYSTORE_PASSWORD")
            keyAlias = secret("ANDROID_KEY_ALIAS")
            keyPassword = secret("ANDROID_KEY_PASSWORD") ?: storePassword
        }
    }
}

dependencies {
    // Without a project the library can't start, and the game says that Play Games is unavailable.
    if (playGamesProject.isNotEmpty()) implementation("com.google.android.gms:play-services-games-v2:21.0.0")
}

val buildRust = tasks.register<Exec>("buildRust") {
    workingDir = checkout
    commandLine("cargo", "xtask", "android-library", "--abi", abi, "--into", rustLibraries.path)
    if (setting("draft") != null) args("--draft")
    val ndk = androidComponents.sdkComponents.ndkDirectory
    doFirst { environment("ANDROID_NDK_HOME", ndk.get().asFile.path) }
}

tasks.named("preBuild") { dependsOn(buildRust) }
