import "./shell/hexroom-app.ts";
