const SITE = {"version": "3f19dd5812bb1e15cd31", "files": ["index.html", "assets/old.js"]};
listen();