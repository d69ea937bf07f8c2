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
        android:pathData="M15,15h18v18h-18zM17,21h14v10h-14zM24,24h5v5h-5z" />
</vector>
