package dendro.model.schema;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionTest {

    private static Type struct(String member) {
        String project = "{'world':{'struct':'S'},'structs':{'S':{'v':" + member
                + "},'Inner':{'a':{'type':'int32','default':4},'b':'bool'}},'enums':{'E':['One','Two'],'N':[{'name':'Low','value':5,'displayName':'Small'},'High'],"
                + "'B':{'byte':true,'values':['OneHanded',{'name':'TwoHanded','displayName':'Both hands'}]}}}";
        return ProjectFile.of(Path.of("dendro.json"), Document.of(json(project)), Map.of())
                .project()
                .fields()
                .get(0)
                .type();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'int32'        | 5                      | 5                                  |
            'int32'        | 2.0                    | 2.0                                |
            'int32'        | null                   | 0                                  |
            'int32'        | -2.9                   | -2                                 | CoercedValue
            'int32'        | '12abc'                | 12                                 | CoercedValue
            'int32'        | true                   | 1                                  | CoercedValue
            'int32'        | {'a':1}                | 0                                  | CoercedValue
            'int32'        | 2147483647             | 2147483647                         |
            'int32'        | 3000000000             | -1294967296                        | OutOfRange
            'int32'        | 1e999999999            | 0                                  | OutOfRange
            'byte'         | 256                    | 0                                  | OutOfRange
            'int64'        | 9007199254740992       | 9007199254740992                   |
            'int64'        | 9007199254740993       | 9007199254740992                   | LossyNumber
            'int64'        | '9007199254740993'     | '9007199254740993'                 |
            'float'        | 0.10000000149011612    | 0.10000000149011612                |
            'float'        | 3.4028234663852886e+38 | 3.4028234663852886e+38             |
            'float'        | 1e39                   | 1e39                               | OutOfRange
            'double'       | '1.5'                  | 1.5                                | CoercedValue
            'bool'         | 2                      | true                               | CoercedValue
            'bool'         | 'Yes'                  | true                               | CoercedValue
            'bool'         | []                     | false                              | CoercedValue
            'string'       | 5                      | '5'                                | CoercedValue
            'name'         | {}                     | ''                                 | CoercedValue
            'ref'          | 'door'                 | 'door'                             |
            'softpath'     | '/Game/A.A'            | '/Game/A.A'                        |
            'text'         | 5                      |                                    | InvalidValue
            'guid'         | 'oops'                 | '00000000000000000000000000000000' | CoercedValue
            'guid'         | 5                      |                                    | InvalidValue
            'datetime'     | '2026.01.31-12.00.00'  | '2026.01.31-12.00.00'              |
            'datetime'     | '2026-01-31T12:00:00.000Z' | '2026-01-31T12:00:00.000Z'     |
            'datetime'     | '2026.02.30-12.00.00'  |                                    | InvalidValue
            'bytes'        | 'AQID'                 | 'AQID'                             |
            'bytes'        | [1,2]                  | [1,2]                              |
            'bytes'        | 'not base64!'          |                                    | InvalidValue
            'E'            | 'two'                  | 'two'                              |
            'E'            | 'E::Two'               | 'E::Two'                           |
            'E'            | 1                      | 'Two'                              |
            'E'            | 7                      | 7                                  | OutOfRange
            'E'            | 'Three'                |                                    | InvalidValue
            'vector'       | {'X':1}                | {'X':1,'y':0,'z':0}                |
            'vector'       | 5                      |                                    | InvalidValue
            'rotator'      | {'x':1}                | {'pitch':0,'yaw':0,'roll':0}       | DroppedValue
            'transform'    | {'scale3D':{'x':2}}    | {'scale3D':{'x':2,'y':1,'z':1},'rotation':{'w':1,'x':0,'y':0,'z':0},'translation':{'x':0,'y':0,'z':0}} |
            'tag'          | 'A.B'                  | {'tagName':'A.B'}                  | CoercedValue
            'tags'         | {'gameplayTags':[{'tagName':'A'}]} | {'gameplayTags':[{'tagName':'A'}]} |
            'Inner'        | {'b':true}             | {'b':true,'a':4}                   |
            'Inner'        | {'a':1,'A':2}          | {'A':2,'b':false}                  | DuplicateKey
            'Inner'        | true                   |                                    | InvalidValue
            'array<Inner>' | [null]                 | [{'a':4,'b':false}]                |
            'array<int32>' | {}                     |                                    | InvalidValue
            'set<name>'    | ['a','a']              | ['a']                              | DroppedValue
            'map<int32>'   | []                     |                                    | InvalidValue
            'map<int32>'   | {'iron_01':1}          | {'iron_01':1}                      |
            'map<int32>'   | {'sword_iron_01':1}    | {'sword_iron_01':1}                | TruncatedKey
            'N' | 6 | 'High' |
            'N' | 1 | 1 | OutOfRange
            'N' | 'Small' | | InvalidValue
            'B' | 'both HANDS' | 'both HANDS' |
            'B' | 'TwoHanded' | 'TwoHanded' |
            'B' | 'One Handed' | 'One Handed' |
            'B' | 1 | 'Both hands' |
            'B' | 'No hands' | | InvalidValue
            'array<B>' | 'AAE=' | 'AAE=' |
            'array<B>' | 'Both hands' | | InvalidValue
            'array<E>' | 'AAE=' | | InvalidValue
            'map<E,int32>' | {'Two':1} | {'Two':1} |
            'map<E,int32>' | {'Three':1} | | InvalidValue
            'map<E,int32>' | {'Three':null} | {} | DroppedValue
            'map<int32,E>' | {'7':'One'} | {'7':'One'} |
            'map<int32,E>' | {'seven':'One'} | {'seven':'One'} | CoercedValue
            'map<name,map<E,bool>>' | {'a':{'One':true}} | {'a':{'One':true}} |
            'set<name>' | 'a' | | InvalidValue
            'set<name>' | ['a',null] | ['a'] | DroppedValue
            'int32' | [7,8] | 7 | CoercedValue
            {'type':'int32','default':3} | [] | 3 | CoercedValue
            'E' | ['Two'] | 'Two' | CoercedValue
            'Inner' | [{'b':true}] | {'b':true,'a':4} | CoercedValue
            'Inner' | [] | {'a':4,'b':false} | CoercedValue
            'text' | ['hi'] | 'hi' | CoercedValue
            'vector' | '(X=1,Y=2.5,Z=-3)' | {'x':1,'y':2.5,'z':-3} | CoercedValue
            'Inner' | '(B=True)' | {'b':true,'a':4} | CoercedValue
            'Inner' | 'nonsense' | {'a':4,'b':false} | CoercedValue
            'tags' | '(GameplayTags=((TagName=A),(TagName=B)))' | {'gameplayTags':[{'tagName':'A'},{'tagName':'B'}]} | CoercedValue
            'objectpath' | '/Game/A.A_C' | '/Game/A.A_C' |
            'objectpath' | 'None' | 'None' |
            'objectpath' | 5 | 'None' | CoercedValue
            'int8' | 128 | -128 | OutOfRange
            'int16' | -32768 | -32768 |
            'uint16' | -1 | 65535 | OutOfRange
            'uint64' | '18446744073709551615' | '18446744073709551615' | OutOfRange
            'uint32' | 4294967295 | 4294967295 |
            'uint64' | '9007199254740993' | '9007199254740993' |
            'any'          | {'a':[1,'x']}          | {'a':[1,'x']}                      |
            {'type':'int32','min':1,'max':60} | 61   | 61                                 | OutOfRange
            {'type':'float','max':0.1} | 0.10000000149011612 | 0.10000000149011612        |
            """)
    void aValueLoadsAsUnrealLoadsIt(String member, String stored, String loaded, String problem) {
        JsonObject field = (JsonObject) json("{'schemaVersion':0,'v':" + stored + "}");

        assertThat(Conversion.problems(field, struct(member), JsonPath.ROOT))
                .map(found -> found.kind().toString())
                .isEqualTo(Stream.ofNullable(problem).toList());
        if (loaded != null) {
            assertThat(Conversion.loaded(field, struct(member)).get("v")).isEqualTo(json(loaded));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '1'   | 1
            true  | 1
            1.5   | 2
            'abc' | 0
            null  |
            """)
    void theVersionIsReadLoosely(String stored, Integer version) {
        assertThat(SchemaVersion.of(json("{'SCHEMAVERSION':" + stored + "}"))).isEqualTo(version);
    }

    @Test
    void aMembersKeyIsItsNameAsUnrealWritesIt() {
        assertThat(Stream.of("PlayerID", "bIsOpen", "Max_Hp_Bonus")
                        .map(name -> Member.of(name, Scalar.INT32).key()))
                .containsExactly("playerId", "bIsOpen", "max");
    }
}
