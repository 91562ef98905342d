package check

import (
	"fmt"
	"slices"
	"strconv"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

// unstarted returns the valid requests of a test run to declared LROs that were
// answered with a 2xx, and yet started no operation.
func unstarted(recording *traffic.Recording) []*traffic.Exchange {
	return slices.DeleteFunc(slices.Clone(recording.Exchanges), func(e *traffic.Exchange) bool {
		return !e.Test.IsLongRunning || e.Test.MustBeRefused() || !e.Succeeded() || e.Failure != nil || e.Started() != nil
	})
}

func isForbiddenSuccess(start lro.Start, status int) bool {
	return start.OtherSuccess == lro.Forbidden && !slices.Contains(start.Statuses, status)
}

// AnswersOtherSuccess reports a declared LRO that is answered with a 2xx that
// does not start work, if the convention forbids that.
func AnswersOtherSuccess(pass *lint.Pass, recording *traffic.Recording) {
	start := pass.Convention.Start
	for _, request := range unstarted(recording) {
		if isForbiddenSuccess(start, request.Status) {
			pass.Report(lint.Finding{
				Subject: request, Clause: "code:" + strconv.Itoa(request.Status),
				Message: fmt.Sprintf("%s is long-running, but was answered %d and not %s", request, request.Status, Or(start.Codes())),
				Help:    endsAtOnceHelp(pass.Convention, start.Codes()[0]),
			})
		}
	}
}

// StartsDeclaredWork reports a declared LRO that is answered with a 2xx and no
// handle, unless the spec declares that status as an ordinary success.
func StartsDeclaredWork(pass *lint.Pass, recording *traffic.Recording) {
	start := pass.Convention.Start
	for _, request := range unstarted(recording) {
		code := strconv.Itoa(request.Status)
		declared := request.Test.Operation.Response(code)
		switch {
		case isForbiddenSuccess(start, request.Status):
		case declared.Exists() && !pass.Convention.DeclaresHandle(declared):
			pass.Unchecked("a long-running operation ended at once, so it had no polls")
		default:
			pass.Report(lint.Finding{
				Subject: request, Clause: "no-operation",
				Message: fmt.Sprintf("%s is long-running, but was answered %s with no %s", request, code, start.Handle),
				Help:    endsAtOnceHelp(pass.Convention, start.Codes()[0]),
			})
		}
	}
}

func endsAtOnceHelp(convention *lro.Convention, code string) string {
	return fmt.Sprintf("when the work ends at once, answer %s with %s that has already succeeded", code, WithArticle(convention.Noun()))
}
