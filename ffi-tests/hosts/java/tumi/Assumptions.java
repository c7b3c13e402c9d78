package tumi;

import java.lang.reflect.Field;

/** Prints all that the binding assumes of {@code tumi.h}, as assertions for a C or C++ compiler. */
public final class Assumptions {
    private Assumptions() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        System.out.println("#include \"assumptions.h\"");
        for (Field field : Layouts.class.getDeclaredFields()) {
            Struct struct = (Struct) field.get(null);
            print("SIZE(%s, %d)", struct.name, struct.size());
            struct.members.forEach(
                    (name,
                     at) -> print("MEMBER(%s, %s, %d, %d)", struct.name, name, at.offset, at.size));
        }
        Tumi offsets = new Tumi(0, 1, 2, 3, 4, 5);
        for (int at = 0; at < Tumi.SIZE; at++) {
            String name = (at < 3 ? "axis_" : "child_") + "column row color".split(" ")[at % 3];
            print("MEMBER(TumiLanding, %s, %d, 1)", name, offsets.bytes[at]);
        }

        for (Field field : Abi.class.getDeclaredFields()) {
            String form = field.getType() == int.class ? "VALUE(%s, %s)" : "TEXT(%s, \"%s\")";
            print(form, field.getName(), field.get(null));
        }
        for (String cell : "NONE RED GREEN BLUE YELLOW PURPLE NUISANCE".split(" ")) {
            print("VALUE(CELL_%s, %s)", cell.replace("NONE", "EMPTY"),
                  TumiField.class.getField(cell).get(null));
        }
        codes("KEY", Key.values(), 1);
        codes("PIECE", Piece.values(), 0);
        codes("SIDE", PuyoMove.Side.values(), 0);
        codes("ENDING", GameState.Ending.values(), 0);
        codes("OPTION", AiOption.Kind.values(), 0);

        for (Export function : Export.values()) {
            print("SIGNATURE(&%s, \"%s\")", function.symbol(), function.signature);
            Loader.backEnd().bind(Loader.backEnd().find(function.symbol()), function.signature);
        }
        for (Slot slot : Slot.values()) {
            print("SIGNATURE(%s::%s, \"%s\")", slot.table.name, slot.member, slot.signature);
        }
    }

    private static void codes(String prefix, Enum<?>[] constants, int first) {
        for (Enum<?> constant : constants) {
            print("VALUE(%s_%s, %d)", prefix, constant, first + constant.ordinal());
        }
    }

    private static void print(String form, Object... values) {
        System.out.println(String.format(java.util.Locale.ROOT, form, values));
    }
}
