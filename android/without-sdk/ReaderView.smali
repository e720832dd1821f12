# ReaderView.java by hand, since Debian has no dexer. The tests of crates/android run both.

.class public final Lapp/tilerotation/game/ReaderView;
.super Landroid/view/View;

.method public constructor <init>(Landroid/content/Context;)V
    .locals 0
    invoke-direct {p0, p1}, Landroid/view/View;-><init>(Landroid/content/Context;)V
    return-void
.end method

.method public getAccessibilityNodeProvider()Landroid/view/accessibility/AccessibilityNodeProvider;
    .locals 2
    invoke-super {p0}, Landroid/view/View;->getAccessibilityNodeProvider()Landroid/view/accessibility/AccessibilityNodeProvider;
    move-result-object v0
    if-nez v0, :has_nodes
    return-object v0
    :has_nodes
    new-instance v1, Lapp/tilerotation/game/ReaderNodes;
    invoke-direct {v1, v0}, Lapp/tilerotation/game/ReaderNodes;-><init>(Landroid/view/accessibility/AccessibilityNodeProvider;)V
    return-object v1
.end method
