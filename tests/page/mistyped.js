// Never run. tsc fails if it would let any of these calls through.

import { call } from "../../src/pyramid_solitaire/page/js/app/api.js";
import { change } from "../../src/pyramid_solitaire/page/js/app/session.js";

// @ts-expect-error a field is misspelt
change("move", { mvoe: 3 });
// @ts-expect-error a field has the wrong type
change("move", { move: 3 });
// @ts-expect-error a field is missing
change("move", {});
// @ts-expect-error it changes nothing
change("records", {});
// @ts-expect-error the request is missing
call("move");
// @ts-expect-error it takes no file
call("move", new Blob());
// @ts-expect-error there is no such call
call("mvoe");
// @ts-expect-error a field is misspelt
call("review", { gmae: "" });
// @ts-expect-error the answer has no such field
call("hint", { revision: 1 }).then((hint) => hint.mvoe);
