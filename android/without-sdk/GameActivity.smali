# GameActivity.java by hand, since Debian has no dexer. The tests of crates/android run both.

.class public final Lapp/tilerotation/game/GameActivity;
.super Landroid/app/NativeActivity;
.implements Landroid/view/accessibility/AccessibilityManager$TouchExplorationStateChangeListener;
.implements Landroid/content/DialogInterface$OnClickListener;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onNewIntent(Landroid/content/Intent;)V
    invoke-direct {p0, p1}, Lapp/tilerotation/game/GameActivity;->hearIntent(Landroid/content/Intent;)V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 0
    invoke-super {p0, p1, p2, p3}, Landroid/app/NativeActivity;->onActivityResult(IILandroid/content/Intent;)V
    invoke-direct {p0, p1, p2, p3}, Lapp/tilerotation/game/GameActivity;->hearResult(IILandroid/content/Intent;)V
    return-void
.end method

.method public onRequestPermissionsResult(I[Ljava/lang/String;[I)V
    .locals 0
    invoke-super {p0, p1, p2, p3}, Landroid/app/NativeActivity;->onRequestPermissionsResult(I[Ljava/lang/String;[I)V
    invoke-direct {p0}, Lapp/tilerotation/game/GameActivity;->hearPermission()V
    return-void
.end method

.method public native onTouchExplorationStateChanged(Z)V
.end method

.method public onClick(Landroid/content/DialogInterface;I)V
    .locals 0
    invoke-virtual {p0}, Lapp/tilerotation/game/GameActivity;->finish()V
    return-void
.end method

.method private native hearIntent(Landroid/content/Intent;)V
.end method

.method private native hearResult(IILandroid/content/Intent;)V
.end method

.method private native hearPermission()V
.end method
