package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// fetchTimeout bounds one download, from the connection to the last byte.
const fetchTimeout = 30 * time.Second

// withFetched downloads the arguments that are URLs. It returns an engine that has
// their texts, and the arguments that are left to check. A URL is named without its
// password and its query, either of which may be a secret.
func (e *Engine) withFetched(ctx context.Context, arguments []string) (_ *Engine, left []string, failed []lint.Result) {
	texts, addresses := map[string][]byte{}, map[string]string{}
	for _, argument := range arguments {
		if !source.IsURL(argument) {
			left = append(left, argument)
			continue
		}
		name, err := publicName(argument), error(nil)
		if earlier, has := addresses[name]; has && earlier != argument {
			err = errors.New("two URLs differ only in their query, so a report could not tell them apart; save them as files")
		} else if !has {
			addresses[name] = argument
			texts[name], err = fetch(ctx, argument)
		}
		if err != nil {
			failed = append(failed, lint.Failed(e.Files.Names(name), err))
		} else {
			left = append(left, name)
		}
	}
	if len(texts) > 0 {
		e = e.WithTexts(texts)
	}
	return e, left, failed
}

// publicName also works on an address that does not parse.
func publicName(address string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	scheme, rest, _ := strings.Cut(address, "://")
	host, _, _ := strings.Cut(rest, "/")
	return scheme + "://" + rest[strings.LastIndexByte(host, '@')+1:]
}

func fetch(ctx context.Context, address string) (text []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	defer func() {
		if failure, ok := errors.AsType[*url.Error](err); ok {
			err = fmt.Errorf("cannot fetch it: %w", failure.Err) // the whole error would show the query
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("cannot fetch it within the limit of %s", fetchTimeout)
		}
	}()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json, application/yaml, */*;q=0.5")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("cannot fetch it: the server answered %s", response.Status)
	}
	text, err = files.ReadAll(response.Body, max(response.ContentLength, 0))
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return nil, errors.New("it is a web page; give the address of the JSON or YAML itself")
	}
	return text, err
}
