// What every page has, and a game can open without: the navigation, the footer, the games that wait, and the offline copy.
import { keepForOffline } from "../offline/releases.ts";
import "../sources/me.ts";
import { isPageLoading } from "./plain-page.ts";
import "./site-footer.ts";
import "./site-nav.ts";

void keepForOffline(() => !isPageLoading());
