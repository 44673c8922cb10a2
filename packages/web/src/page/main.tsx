import { render } from "preact";
import { Shell } from "./shell.tsx";

render(<Shell />, document.getElementById("app") ?? document.body);
