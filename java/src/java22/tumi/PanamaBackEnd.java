package tumi;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;

/** Reaches libtumi through {@code java.lang.foreign}, with no native glue. */
@SuppressWarnings("restricted")
final class PanamaBackEnd implements BackEnd {
    private final SymbolLookup library;
    private final MethodHandle toPointer;
    private final MethodHandle fromPointer;
    private final MethodHandle turned;
    private long turnFunction;

    PanamaBackEnd(Path libtumi) throws ReflectiveOperationException {
        library = SymbolLookup.libraryLookup(libtumi, Arena.global());
        var methods = MethodHandles.lookup();
        var segment = MemorySegment.class;
        toPointer =
                methods.findStatic(
                        segment, "ofAddress", MethodType.methodType(segment, long.class));
        fromPointer = methods.findVirtual(segment, "address", MethodType.methodType(long.class));
        var type = MethodType.methodType(boolean.class, long.class);
        turned = methods.findStatic(Player.class, "turned", type);
    }

    @Override
    public String name() {
        return "panama";
    }

    @Override
    public long find(String symbol) {
        return library.find(symbol)
                .orElseThrow(() -> new UnsatisfiedLinkError("undefined symbol: " + symbol))
                .address();
    }

    @Override
    public Downcall bind(long function, String signature) {
        var handle =
                Linker.nativeLinker()
                        .downcallHandle(MemorySegment.ofAddress(function), describe(signature));
        int arity = handle.type().parameterCount();
        var spread = withLongs(handle).asSpreader(long[].class, arity);
        return arguments -> {
            try {
                return (long) spread.invokeExact(arguments);
            } catch (RuntimeException | Error unchecked) {
                throw unchecked;
            } catch (Throwable checked) {
                throw new AssertionError("a C function throws nothing", checked);
            }
        };
    }

    @Override
    public synchronized long turnFunction() {
        if (turnFunction == 0) {
            var ofTurn = MethodHandles.filterArguments(turned, 0, fromPointer);
            var target = MethodHandles.dropArguments(ofTurn, 0, MemorySegment.class);
            var signature = describe("b:pp").changeReturnLayout(ValueLayout.JAVA_BOOLEAN);
            var stub = Linker.nativeLinker().upcallStub(target, signature, Arena.global());
            turnFunction = stub.address();
        }
        return turnFunction;
    }

    @Override
    public long addressOf(ByteBuffer buffer) {
        return MemorySegment.ofBuffer(buffer).address();
    }

    @Override
    public ByteBuffer view(long address, int size) {
        return MemorySegment.ofAddress(address).reinterpret(size).asByteBuffer();
    }

    /** The same function, taking and giving only {@code long}s. */
    private MethodHandle withLongs(MethodHandle handle) {
        var type = handle.type();
        for (int at = 0; at < type.parameterCount(); at++) {
            if (type.parameterType(at) == MemorySegment.class) {
                handle = MethodHandles.filterArguments(handle, at, toPointer);
            }
        }
        if (type.returnType() == MemorySegment.class) {
            handle = MethodHandles.filterReturnValue(handle, fromPointer);
        }
        var longs = Collections.<Class<?>>nCopies(type.parameterCount(), long.class);
        return MethodHandles.explicitCastArguments(
                handle, MethodType.methodType(long.class, longs));
    }

    private static FunctionDescriptor describe(String signature) {
        var letters = signature.substring("v:".length()).chars();
        var parameters = letters.mapToObj(PanamaBackEnd::layout).toArray(MemoryLayout[]::new);
        return signature.startsWith("v")
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(layout(signature.charAt(0)), parameters);
    }

    private static MemoryLayout layout(int letter) {
        return switch (letter) {
            case 'p' -> ValueLayout.ADDRESS;
            case 'b' -> ValueLayout.JAVA_BYTE;
            case 'i' -> ValueLayout.JAVA_INT;
            case 'l' -> ValueLayout.JAVA_LONG;
            default -> throw new IllegalArgumentException("no C type is " + (char) letter);
        };
    }
}
