"""Puts the site, the widget and the Foundry module in the wheel and the sdist.

From a checkout they are built with Node. An sdist holds them ready made, so it needs none.
"""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

#: Each part in scripts/parts, and what it leaves in dist/.
PARTS = {"site": "site", "widget": "widget", "foundry": "bedroll-foundry.zip"}


class WebBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # An editable install serves dist/ itself.
        if version == "editable" or (root / "bridge" / "static").exists():
            return
        if not (root / "node_modules").exists():
            self._run("npm", "ci", "--ignore-scripts", "--prefer-offline")
        for part, output in PARTS.items():
            self._run("node", f"scripts/parts/{part}.mjs")
            build_data["force_include"][f"dist/{output}"] = f"bridge/static/{output}"

    def _run(self, name: str, *arguments: str) -> None:
        program = shutil.which(name)
        if program is None:
            raise RuntimeError(
                f"Building Bedroll from a checkout needs Node.js 20 or later, and {name} is not on "
                "the PATH. Install Node.js, or install a released wheel, which needs none."
            )
        subprocess.run([program, *arguments], cwd=self.root, check=True)
