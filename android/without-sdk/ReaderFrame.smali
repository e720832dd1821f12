# ReaderFrame.java by hand, since Debian has no dexer. The tests of crates/android run both.

.class public final Lapp/tilerotation/game/ReaderFrame;
.super Landroid/widget/FrameLayout;

.method public constructor <init>(Landroid/content/Context;)V
    .locals 0
    invoke-direct {p0, p1}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    return-void
.end method

.method public requestSendAccessibilityEvent(Landroid/view/View;Landroid/view/accessibility/AccessibilityEvent;)Z
    .locals 1
    :try
    invoke-super {p0, p1, p2}, Landroid/widget/FrameLayout;->requestSendAccessibilityEvent(Landroid/view/View;Landroid/view/accessibility/AccessibilityEvent;)Z
    move-result v0
    :tried
    .catch Ljava/lang/RuntimeException; {:try .. :tried} :refused
    return v0
    :refused
    move-exception v0
    const/4 v0, 0
    return v0
.end method
