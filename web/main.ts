// At once, since the browser offers only once.
import "./offline/install.ts";
import "./shell/hexroom-app.ts";
