<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="48dp"
    android:height="48dp"
    android:viewportWidth="48"
    android:viewportHeight="48">
    <path
        android:fillColor="@color/emblem_ground"
        android:pathData="M2,24a22,22 0 1,0 44,0a22,22 0 1,0 -44,0z" />
    <path
        android:fillColor="@color/emblem_paper"
        android:fillType="evenOdd"
        android:pathData="M19,15L34,24L19,33z" />
</vector>
