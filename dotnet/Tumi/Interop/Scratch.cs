using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>Native memory for the arguments and results of a call. Each thread reuses its own, so a call makes no garbage.</summary>
internal sealed unsafe class Scratch : IDisposable
{
    private const int Size = 1 << 19;

    [ThreadStatic]
    private static Stack<Scratch>? idle;

    private readonly Handle block = Allocate(Size);
    private readonly List<Handle> overflow = [];
    private int used;

    public static Scratch Borrow() => (idle ??= new()).TryPop(out var scratch) ? scratch : new();

    /// <summary>An array that holds anything.</summary>
    public T* Room<T>(int count) where T : unmanaged
    {
        int bytes = checked((count * sizeof(T)) + 7) & ~7;
        if (bytes > Size - used)
        {
            overflow.Add(Allocate(bytes));
            return (T*)overflow[^1].DangerousGetHandle();
        }
        used += bytes;
        return (T*)(block.DangerousGetHandle() + used - bytes);
    }

    /// <summary>A copy of a struct that starts with its size, with that set.</summary>
    public T* Sized<T>(in T value = default) where T : unmanaged
    {
        T* copy = Room<T>(1);
        *copy = value;
        *(int*)copy = sizeof(T);
        return copy;
    }

    /// <summary>An array with a struct for each item, its element size and its count.</summary>
    public T* Array<TItem, T>(List<TItem>? items, out uint size, out uint count, Func<TItem, Scratch, T> convert) where T : unmanaged
    {
        (size, count) = ((uint)sizeof(T), (uint)(items?.Count ?? 0));
        T* array = Room<T>((int)count);
        for (int at = 0; at < count; at++)
        {
            array[at] = convert(items![at], this);
        }
        return array;
    }

    /// <summary>A C string, or NULL for null.</summary>
    public byte* Text(string? text)
    {
        if (text is null)
        {
            return null;
        }
        byte[] bytes = Native.Utf8(text)!;
        byte* copy = Room<byte>(bytes.Length);
        bytes.CopyTo(new Span<byte>(copy, bytes.Length));
        return copy;
    }

    /// <summary>Ends the life of all that it gave.</summary>
    public void Dispose()
    {
        overflow.ForEach(static extra => extra.Dispose());
        overflow.Clear();
        used = 0;
        idle!.Push(this);
    }

    private static Handle Allocate(int bytes) => new(Marshal.AllocHGlobal(bytes), Marshal.FreeHGlobal);
}
