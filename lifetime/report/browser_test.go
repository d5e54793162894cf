package report

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// inspector opens each page in a frame, and writes down what the browser made of it.
const inspector = `<!DOCTYPE html><body>%s<script>
onload = () => {
  const seen = {};
  for (const frame of document.querySelectorAll("iframe")) {
    const page = frame.contentDocument, all = selector => [...page.querySelectorAll(selector)];
    const sticksOut = text => text.getBoundingClientRect().right > text.ownerSVGElement.getBoundingClientRect().right + 1;
    seen[frame.name] = {
      Text: page.body.innerText,
      Nodes: all(".graph .node").length,
      Cuts: all(".graph .cut").length,
      Travels: all("path.travel").length,
      Foreign: all("script, img, link, iframe, [src], [onerror], a:not([href^='#'])").length,
      DeadLinks: all("a").filter(a => !page.getElementById(a.hash.slice(1))).length,
      Clipped: all("svg text").filter(sticksOut).length,
      TooWide: page.documentElement.scrollWidth > frame.clientWidth,
      Styled: getComputedStyle(page.querySelector("main")).maxWidth != "none",
    };
  }
  document.body.innerHTML = "<pre></pre>";
  document.body.firstChild.textContent = JSON.stringify(seen);
};
</script>`

type seenPage struct {
	Text                                              string
	Nodes, Cuts, Travels, Foreign, DeadLinks, Clipped int
	TooWide, Styled                                   bool
}

func TestPageInBrowser(t *testing.T) {
	report := seenPage{Nodes: 16, Cuts: 4, Travels: 2, Styled: true}
	suite := seenPage{Nodes: 5, Cuts: 1, Styled: true}
	const markup = "<img src=x onerror=alert(1)>"
	cases := []struct {
		name  string
		page  writable
		width int
		want  seenPage
		text  string
	}{
		{"report", sampleReport(), 1200, report, "self.target = killer"},
		{"phone", sampleReport(), 380, report, "self.target = killer"},
		{"suite", sampleSuite(), 1200, suite, "1 passed, 3 failed, 1 pending"},
		{"hostile-report", withText(sampleReport(), hostile), 1200, report, markup},
		{"hostile-suite", withText(sampleSuite(), hostile), 1200, suite, markup},
		{"long-names", withText(sampleReport(), strings.Repeat("W", 5000)), 1200, report, "W…W"},
	}
	pages, frames := map[string]string{}, ""
	for _, c := range cases {
		pages["/"+c.name] = written(t, c.page, HTML, Options{})
		frames += fmt.Sprintf(`<iframe name="%s" src="/%[1]s" width="%d"></iframe>`, c.name, c.width)
	}
	pages["/"] = fmt.Sprintf(inspector, frames)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, known := pages[r.URL.Path]
		if !known && r.URL.Path != "/favicon.ico" {
			t.Errorf("a page asked for %s", r.URL)
		}
		_, _ = io.WriteString(w, page)
	}))
	defer server.Close()

	dom := browse(t, server.URL)
	result := regexp.MustCompile(`(?s)<body><pre>(.*)</pre>`).FindStringSubmatch(dom)
	if result == nil {
		t.Fatalf("the inspector did not finish:\n%s", dom)
	}
	var seen map[string]seenPage
	must(t, json.Unmarshal([]byte(html.UnescapeString(result[1])), &seen))
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			got := seen[c.name]
			contains(t, got.Text, c.text)
			got.Text = ""
			same(t, got, c.want)
		})
	}
}

// browse returns a page's document once it has loaded.
func browse(t *testing.T, url string) string {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not on PATH")
	}
	must(t, err)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var log strings.Builder
	command := exec.CommandContext(ctx, chromium, append(args, url)...)
	command.Stderr = &log
	dom, err := command.Output()
	if err != nil {
		t.Fatalf("chromium: %v\n%s", err, &log)
	}
	return string(dom)
}
