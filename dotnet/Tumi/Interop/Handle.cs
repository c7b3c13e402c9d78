using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>Owns a native pointer. Its finalizer frees what a game, or a reload of its scripts, has dropped.</summary>
internal sealed class Handle : SafeHandle
{
    private readonly Action<IntPtr> free;

    public Handle(IntPtr pointer, Action<IntPtr> free) : base(IntPtr.Zero, ownsHandle: true)
    {
        this.free = free;
        SetHandle(pointer);
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        free(handle);
        return true;
    }
}
