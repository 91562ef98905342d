// The extension only starts "lrolint lsp"; every feature comes from the server.
const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async () => {
  const command = vscode.workspace.getConfiguration("lrolint").get("path");
  try {
    // The client's own errors do not say what to change.
    await promisify(execFile)(command, ["lsp", "--help"]);
  } catch {
    vscode.window.showErrorMessage(`Cannot run "${command} lsp". Put lrolint on the PATH, or set lrolint.path and reload the window.`);
    return;
  }
  const documentSelector = ["yaml", "json", "jsonc"].map((language) => ({ scheme: "file", language }));
  client = new LanguageClient("lrolint", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
};

exports.deactivate = () => client?.stop();
