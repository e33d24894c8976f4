// The page's entry. Python starts first, since everything else is quicker.
import { render } from "preact";
import { Campaigns } from "../engine/campaigns.ts";
import { startPython } from "../engine/python.ts";
import { App } from "./app.tsx";
import "./style.css";
import "./styles/page.css";

const campaigns = new Campaigns(startPython());
render(<App campaigns={campaigns} />, document.getElementById("app") as HTMLElement);
