package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"lrolint/internal/lsp"
)

func (a *app) lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Serve findings and quick fixes to an editor",
		Long: `Run a language server on standard input and output. An editor starts this command
itself. It shows findings as you type, offers their fixes, and never writes a file.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.verbose {
				a.options.Log = a.log
			}
			err := lsp.Serve(command.Context(), a.Stdin, a.Stdout, a.Version, a.options)
			if errors.Is(err, lsp.ErrNoShutdown) {
				a.status, err = 1, nil
			}
			return err
		},
	}
	a.addRefRootFlag(command)
	command.Flags().Bool("stdio", true, "use standard input and output, as it always does; some editors pass this")
	return command
}
