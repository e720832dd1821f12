plugins {
    id("com.android.application") version "9.3.2"
}

val checkout: File = rootDir.parentFile

fun valueIn(path: String, pattern: String): String =
    Regex(pattern, RegexOption.MULTILINE).find(checkout.resolve(path).readText())?.groupValues?.get(1)
        ?: error("$path has nothing like $pattern")

fun setting(name: String): String? = providers.gradleProperty(name).orNull

fun variable(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

// Android Studio may not have a shell's variables, so a Gradle property of the same name will do.
fun address(name: String): String? = variable(name) ?: setting(name)?.ifEmpty { null }

val gameVersion = valueIn("Cargo.toml", "^version = \"(.*)\"")
val playGamesProject = valueIn("assets/leaderboards.ron", "play_games_project: \"(.*)\"")

// -Pabi=x86_64 for an emulator on a PC, and -Pdraft for a quick, unoptimised library.
val abi = setting("abi") ?: "arm64-v8a"
val fromRust: File = layout.buildDirectory.dir("rust").get().asFile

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
        // Play Games wants a string, and digits in the manifest itself would become a number.
        manifestPlaceholders["playGamesProject"] = "@string/play_games_project"
        resValue("string", "play_games_project", playGamesProject.ifEmpty { "0" })
        ndk.abiFilters.add(abi)
    }

    sourceSets.getByName("main").jniLibs.directories.add(fromRust.resolve("lib").path)
    sourceSets.getByName("main").assets.directories.add(fromRust.resolve("assets").path)

    // `buildRust` refuses an address that is malformed.
    address("TILE_ROTATION_SITE")?.removePrefix("https://")?.trimEnd('/')?.let { site ->
        val host = site.substringBefore('/')
        defaultConfig.manifestPlaceholders["siteHost"] = host
        defaultConfig.manifestPlaceholders["sitePath"] = site.removePrefix(host) + "/"
        for (type in listOf("debug", "release")) {
            sourceSets.getByName(type).manifest.srcFile("src/links/AndroidManifest.xml")
        }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures.resValues = true

    // The game calls Play Games and its own classes by name, which a shrinker can't see.
    buildTypes.getByName("release").isMinifyEnabled = false

    variable("ANDROID_KEYSTORE")?.let { keystore ->
        buildTypes.getByName("release").signingConfig = signingConfigs.create("upload") {
            storeFile = file(keystore)
            storePassword = variable("ANDROID_KEYSTORE_PASSWORD")
            keyAlias = variable("ANDROID_KEY_ALIAS")
            keyPassword = variable("ANDROID_KEY_PASSWORD") ?: storePassword
        }
    }
}

dependencies {
    // Without a project the library can't start, and the game says that Play Games is unavailable.
    if (playGamesProject.isNotEmpty()) implementation("com.google.android.gms:play-services-games-v2:21.0.0")
}

// Android Studio, started from the Dock, has none of the folders that a shell adds to the PATH.
val searchPath: String = providers.environmentVariable("PATH").getOrElse("")
val onPath: List<File> = searchPath.split(File.pathSeparator).filter { it.isNotEmpty() }.map { File(it) }
val cargoHome: File = variable("CARGO_HOME")?.let { File(it) } ?: File(System.getProperty("user.home"), ".cargo")
val homebrew: List<File> = listOf("/opt/homebrew", "/usr/local").flatMap { listOf(File(it, "opt/rustup/bin"), File(it, "bin")) }
val cargo: File = (onPath + listOf(cargoHome.resolve("bin")) + homebrew)
    .flatMap { listOf(it.resolve("cargo"), it.resolve("cargo.exe")) }
    .firstOrNull { it.isFile }
    ?: error("cargo is neither on the PATH nor in $cargoHome: install Rust from https://rustup.rs")

val buildRust = tasks.register<Exec>("buildRust") {
    workingDir = checkout
    commandLine(cargo.path, "xtask", "android-library", "--abi", abi, "--into", fromRust.path)
    // xtask runs rustc and rustup, which stand beside cargo.
    if (cargo.parentFile !in onPath) environment("PATH", cargo.parent + File.pathSeparator + searchPath)
    for (key in listOf("TILE_ROTATION_SERVER", "TILE_ROTATION_SITE")) {
        address(key)?.let { environment(key, it) }
    }
    if (setting("draft") != null) args("--draft")
    val ndk = androidComponents.sdkComponents.ndkDirectory
    doFirst { environment("ANDROID_NDK_HOME", ndk.get().asFile.path) }
}

tasks.named("preBuild") { dependsOn(buildRust) }
