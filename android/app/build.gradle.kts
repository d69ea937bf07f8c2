import javax.inject.Inject

// Kotlin is built into this plugin.
plugins {
    id("com.android.application") version "9.4.1"
}

val oldestAndroid = 30

/** See `gradle.properties`. A workflow gives a secret that is not set as an empty string. */
fun setting(name: String): String? = providers.gradleProperty(name).orNull?.ifBlank { null }

// One processor builds quicker than three. Android Studio's Run names the phone's, best first.
val allAbis = listOf("arm64-v8a", "armeabi-v7a", "x86_64")
val phoneAbi = setting("android.injected.build.abi")?.split(",")?.find { it in allAbis }
val abis = (setting("abis") ?: phoneAbi)?.split(",") ?: allAbis

val workspace = providers.fileContents(layout.projectDirectory.file("../../Cargo.toml")).asText
val cargoVersion = Regex("""(?m)^version = "((\d+)\.(\d+)\.(\d+)[^"]*)""").find(workspace.get())!!

android {
    namespace = "app.samurai"
    compileSdk = 36
    ndkVersion = "28.2.13676358"

    defaultConfig {
        applicationId = setting("samuraiApplicationId") ?: "app.samurai"
        minSdk = oldestAndroid
        targetSdk = 36
        versionName = cargoVersion.groupValues[1]
        versionCode =
            cargoVersion.groupValues.drop(2).fold(0) { code, part -> code * 1000 + part.toInt() }
        // JNA comes for more processors than the core is built for.
        ndk.abiFilters += abis
    }

    sourceSets.named("main") { assets.directories += "../../core/fonts" }
    androidResources.ignoreAssetsPatterns += listOf("!*.md", "!*.py")

    val ownKey =
        setting("samuraiKeystore")?.let { keystore ->
            signingConfigs.create("own") {
                storeFile = file(keystore)
                storePassword = setting("samuraiKeystorePassword")
                keyAlias = setting("samuraiKeyAlias")
                keyPassword = setting("samuraiKeyPassword") ?: storePassword
            }
        }

    buildTypes {
        release {
            isMinifyEnabled = true
            isShrinkResources = true
            proguardFiles(
                getDefaultProguardFile("proguard-android-optimize.txt"),
                "proguard-rules.pro"
            )
            // The plugin strips the library, and keeps its symbols in the bundle for crash reports.
            ndk.debugSymbolLevel = "SYMBOL_TABLE"
            signingConfig = ownKey
        }
        // The release's code under the debug key. It has an id of its own, because an app with
        // another key replaces the real one only after an uninstall, which deletes the saves.
        create("trial") {
            initWith(getByName("release"))
            applicationIdSuffix = ".trial"
            signingConfig = signingConfigs.getByName("debug")
        }
        debug { applicationIdSuffix = ".trial" }
    }

    // It is encrypted for Google Play, and F-Droid refuses an APK that holds it.
    dependenciesInfo { includeInApk = false }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }
}

// F-Droid signs what it builds, and so asks for an unsigned release.
if (setting("samuraiKeystore") == null && setting("samuraiUnsigned") == null) {
    tasks.named { it == "preReleaseBuild" }.configureEach {
        doFirst { throw GradleException("A release needs samuraiKeystore: see docs/android.md") }
    }
}

dependencies {
    implementation("net.java.dev.jna:jna:5.19.1@aar")
}

/** Runs cargo in the repository. It always runs, because cargo knows best what is out of date. */
abstract class CargoTask : DefaultTask() {
    @get:Internal abstract val repository: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @get:Internal val home: String =
        System.getenv("CARGO_HOME") ?: "${System.getProperty("user.home")}/.cargo"

    @get:Inject abstract val processes: ExecOperations

    init {
        outputs.upToDateWhen { false }
    }

    /** The output folder, with nothing left in it from an earlier build. */
    protected fun emptyOutput(): String {
        val folder = output.get().asFile
        folder.deleteRecursively()
        folder.mkdirs()
        return folder.path
    }

    protected fun cargo(arguments: List<String>, variables: Map<String, String> = emptyMap()) {
        // Android Studio, started from a desktop, does not have the shell's PATH.
        val installed = listOf(File(home, "bin/cargo"), File(home, "bin/cargo.exe"))
        val folder = repository.get().asFile
        processes.exec {
            workingDir(folder)
            environment(variables + ("CARGO_TARGET_DIR" to File(folder, "target").path))
            commandLine(listOf(installed.find { it.isFile }?.path ?: "cargo") + arguments)
        }
    }
}

/** Builds `libsamurai.so` for each processor, in the folders that an APK wants. */
abstract class RustLibrary : CargoTask() {
    @get:Input abstract val targets: ListProperty<String>

    @get:Input abstract val apiLevel: Property<Int>

    @get:Input abstract val rust: Property<String>

    @get:Internal abstract val ndk: DirectoryProperty

    @TaskAction
    fun build() {
        val ndkOptions =
            targets.get().flatMap { listOf("-t", it) } +
                listOf("-P", "${apiLevel.get()}", "-o", emptyOutput())
        // A function that a panic can pass through keeps its unwind table.
        val smaller =
            "-Cforce-unwind-tables=no\u001f" +
                "-Clink-arg=-Wl,--icf=all,--pack-dyn-relocs=android,--hash-style=gnu,-O2"
        val build = "build --locked -p samurai-bindings --lib --profile phone".split(" ")
        cargo(
            listOf("ndk") + ndkOptions + build,
            mapOf(
                "ANDROID_NDK_HOME" to ndk.get().asFile.path,
                "CARGO_PROFILE_PHONE_STRIP" to "false",
                // One compiler and no path of this machine's, so that others can repeat the build.
                "RUSTUP_TOOLCHAIN" to rust.get(),
                "CARGO_ENCODED_RUSTFLAGS" to "--remap-path-prefix=$home=cargo\u001f$smaller"
            )
        )
    }
}

/** Generates the Kotlin bindings. UniFFI reads them from an unstripped library: this machine's. */
abstract class KotlinBindings : CargoTask() {
    @TaskAction
    fun generate() {
        val options = "--locked -p samurai-bindings --features bindgen"
        cargo("build --lib $options".split(" "))

        val library = "target/debug/${System.mapLibraryName("samurai")}"
        val generate = "generate $library --language kotlin --no-format --metadata-no-deps"
        val command = "run --bin uniffi-bindgen $options -- $generate --out-dir"
        cargo(command.split(" ") + emptyOutput())
    }
}

/** Lists the core's catalogues, so that Android offers their languages for this app alone. */
abstract class Languages : DefaultTask() {
    @get:InputDirectory abstract val catalogues: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @TaskAction
    fun write() {
        val folders = catalogues.get().asFile.listFiles()!!.sorted()
        val languages = folders.filter { File(it, "shells.ftl").exists() }
        val locales = languages.joinToString("") { "<locale android:name='${it.name}'/>" }
        val schema = "http://schemas.android.com/apk/res/android"
        val file = output.file("xml/languages.xml").get().asFile
        file.parentFile.mkdirs()
        file.writeText("<locale-config xmlns:android='$schema'>$locales</locale-config>")
    }
}

androidComponents {
    val ndkFolder = sdkComponents.ndkDirectory
    onVariants { variant ->
        val library =
            tasks.register<RustLibrary>("${variant.name}RustLibrary") {
                repository.set(rootDir.parentFile)
                targets.set(abis)
                apiLevel.set(oldestAndroid)
                rust.set(providers.gradleProperty("samuraiRust"))
                ndk.set(ndkFolder)
            }
        val bindings =
            tasks.register<KotlinBindings>("${variant.name}KotlinBindings") {
                repository.set(rootDir.parentFile)
            }
        val languages =
            tasks.register<Languages>("${variant.name}Languages") {
                catalogues.set(rootDir.resolveSibling("core/src/words"))
            }
        variant.sources.res!!.addGeneratedSourceDirectory(languages, Languages::output)
        variant.sources.jniLibs!!.addGeneratedSourceDirectory(library, CargoTask::output)
        variant.sources.kotlin!!.addGeneratedSourceDirectory(bindings, CargoTask::output)
    }
}
