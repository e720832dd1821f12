# ReaderNodes.java by hand, since Debian has no dexer. The tests of crates/android run both.

.class final Lapp/tilerotation/game/ReaderNodes;
.super Landroid/view/accessibility/AccessibilityNodeProvider;

.field private final nodes:Landroid/view/accessibility/AccessibilityNodeProvider;

.method constructor <init>(Landroid/view/accessibility/AccessibilityNodeProvider;)V
    .locals 0
    invoke-direct {p0}, Landroid/view/accessibility/AccessibilityNodeProvider;-><init>()V
    iput-object p1, p0, Lapp/tilerotation/game/ReaderNodes;->nodes:Landroid/view/accessibility/AccessibilityNodeProvider;
    return-void
.end method

.method public createAccessibilityNodeInfo(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    .locals 1
    iget-object v0, p0, Lapp/tilerotation/game/ReaderNodes;->nodes:Landroid/view/accessibility/AccessibilityNodeProvider;
    invoke-virtual {v0, p1}, Landroid/view/accessibility/AccessibilityNodeProvider;->createAccessibilityNodeInfo(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v0
    return-object v0
.end method

.method public findFocus(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    .locals 1
    iget-object v0, p0, Lapp/tilerotation/game/ReaderNodes;->nodes:Landroid/view/accessibility/AccessibilityNodeProvider;
    invoke-virtual {v0, p1}, Landroid/view/accessibility/AccessibilityNodeProvider;->findFocus(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v0
    return-object v0
.end method

.method public performAction(IILandroid/os/Bundle;)Z
    .locals 2
    iget-object v0, p0, Lapp/tilerotation/game/ReaderNodes;->nodes:Landroid/view/accessibility/AccessibilityNodeProvider;
    invoke-virtual {v0, p1}, Landroid/view/accessibility/AccessibilityNodeProvider;->createAccessibilityNodeInfo(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v1
    if-nez v1, :is_there
    const/4 v1, 0
    return v1
    :is_there
    invoke-virtual {v0, p1, p2, p3}, Landroid/view/accessibility/AccessibilityNodeProvider;->performAction(IILandroid/os/Bundle;)Z
    move-result v1
    return v1
.end method
