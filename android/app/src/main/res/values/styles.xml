<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Switch" parent="">
        <item name="android:showText">false</item>
        <item name="android:switchMinWidth">52dp</item>
        <item name="android:thumb">@drawable/switch_thumb</item>
        <item name="android:track">@drawable/switch_track</item>
    </style>

    <style name="Text" parent="">
        <item name="android:textAlignment">viewStart</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Text.Strong">
        <item name="android:textFontWeight">500</item>
    </style>

    <style name="Text.Option" parent="Text.Strong">
        <item name="android:minHeight">48dp</item>
        <item name="android:minWidth">48dp</item>
        <item name="android:textSize">15sp</item>
    </style>

    <style name="Text.Paragraph">
        <item name="android:lineSpacingMultiplier">1.12</item>
        <item name="android:textSize">15sp</item>
    </style>

    <style name="Text.Detail">
        <item name="android:textSize">14sp</item>
    </style>

    <style name="Text.Heading" parent="Text.Strong">
        <item name="android:accessibilityHeading">true</item>
        <item name="android:letterSpacing">0.08</item>
        <item name="android:textAllCaps">true</item>
        <item name="android:textSize">12sp</item>
    </style>

    <style name="Text.Title" parent="Text.Strong">
        <item name="android:accessibilityHeading">true</item>
        <item name="android:textFontWeight">600</item>
    </style>

    <style name="Text.Figure" parent="Text.Strong">
        <item name="android:textSize">26sp</item>
    </style>
</resources>
