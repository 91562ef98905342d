package lro

import "testing"

func TestShapeAndCustomMethod(t *testing.T) {
	for _, c := range []struct {
		path  string
		shape Shape
		verb  string
	}{
		{"/", "", ""},
		{"/#Action=Start", "", ""},
		{"/videos/", "/videos", ""},
		{"/videos//clips", "/videos/clips", ""},
		{"/videos/{id}?view=full", "/videos/{}", ""},
		{"/videos/{id}.{format}", "/videos/{}", ""},
		{"/videos/{id}:encode/", "/videos/{}", "encode"},
		{"/videos:import#overload=stream", "/videos", "import"},
		{"/videos/{id}:{revision}", "/videos/{}", ""},
		{"/videos/{path:.*}", "/videos/{}", ""},
		{"/urn:video/clips", "/urn:video/clips", ""},
	} {
		if _, verb := Split(c.path); ShapeOf(c.path) != c.shape || verb != c.verb {
			t.Errorf("%s has shape %q and verb %q, want %q and %q", c.path, ShapeOf(c.path), verb, c.shape, c.verb)
		}
	}
}

func TestIsAPIRoot(t *testing.T) {
	options := Options{BasePath: "/media/{tenant}"}
	for path, want := range map[string]bool{
		"": true, "/api": true, "/x/V2": true, "/v2beta1": true, "/v1p1beta1": true, "/1.0": true, "/2024-01-01-preview": true,
		"/{apiVersion}": true, "/v{version}": true, "/media/{name}": true,
		"/videos": false, "/v1/videos": false, "/apis": false, "/vpc2": false, "/{versionId}": false, "/media": false,
	} {
		if got := options.IsAPIRoot(path); got != want {
			t.Errorf("IsAPIRoot(%q) = %v", path, got)
		}
	}
}

func TestPathGlob(t *testing.T) {
	for _, c := range []struct {
		glob          PathGlob
		path          string
		template, url bool
	}{
		{"/videos/**", "/videos", true, true},
		{"/videos/", "/videos?view=full", true, true},
		{"/videos/*", "/videos/{id}/clips", false, false},
		{"/videos/{videoId}", "/videos/{id}/", true, true},
		{"/videos/{videoId}", "/videos/latest", false, true},
	} {
		if template, url := c.glob.Matches(c.path), c.glob.MatchesURL(c.path); template != c.template || url != c.url {
			t.Errorf("%s matches %s as a template: %v, as a URL: %v", c.glob, c.path, template, url)
		}
	}
	for glob, want := range map[PathGlob]bool{"/videos/{id}": true, "**/operations": true, "videos/**": false, "/videos/[": false} {
		if glob.IsValid() != want {
			t.Errorf("%s is valid: %v", glob, !want)
		}
	}
}
