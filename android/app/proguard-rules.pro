# JNA finds its own classes, and the bindings' structures and native methods, by name.
-keep class com.sun.jna.** { *; }
-keep class app.samurai.core.** { *; }
-keep class app.samurai.picture.** { *; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod

# JNA mentions desktop classes, which it never loads on Android.
-dontwarn java.awt.**
