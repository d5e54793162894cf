package stdlib

import (
	"fmt"
	"math"
	"strings"
	"time"

	"sandbox/scripting/internal/lua/vm"
)

// Dates are in UTC and in English, so that a run is the same on every machine.
func (l *Library) osFunctions() []binding {
	return []binding{
		{"clock", func(c *vm.Call) int { return c.Return(vm.Number(l.options.Clock())) }},
		{"date", l.date},
		{"difftime", difftime},
		{"time", l.time},
	}
}

func difftime(c *vm.Call) int {
	return c.Return(vm.Number(math.Trunc(c.Number(1)) - math.Trunc(c.OptNumber(2, 0))))
}

func (l *Library) time(c *vm.Call) int {
	if c.Arg(1) == vm.Nil {
		return c.Return(vm.Number(math.Floor(l.options.Time())))
	}
	date := c.Table(1).Value()
	const required = -1
	field := func(name string, fallback int) int {
		if n, ok := toNumber(l.m, l.m.Index(date, vm.String(name))); ok {
			return int(int32(toInt64(n)))
		}
		if fallback == required {
			c.Errorf("field '%s' missing in date table", name)
		}
		return fallback
	}
	second, minute, hour := field("sec", 0), field("min", 0), field("hour", 12)
	day, month, year := field("day", required), field("month", required), field("year", required)
	return c.Return(vm.Number(time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC).Unix()))
}

func (l *Library) date(c *vm.Call) int {
	const latest = 1 << 55 // about where C's year overflows
	layout, seconds := strings.TrimPrefix(c.OptString(1, "%c"), "!"), c.OptNumber(2, l.options.Time())
	if math.IsNaN(seconds) || math.Abs(seconds) > latest {
		return c.Return(vm.Nil)
	}
	t := time.Unix(int64(seconds), 0).UTC()
	if layout == "*t" {
		return c.Return(l.dateTable(t).Value())
	}
	out := builder{m: l.m}
	addDate(&out, layout, t)
	return c.Return(out.value())
}

func (l *Library) dateTable(t time.Time) *vm.Table {
	date := l.m.NewTable(0, 9)
	set := func(name string, n int) { l.m.SetString(date, name, vm.Number(n)) }
	set("year", t.Year())
	set("month", int(t.Month()))
	set("day", t.Day())
	set("hour", t.Hour())
	set("min", t.Minute())
	set("sec", t.Second())
	set("wday", int(t.Weekday())+1)
	set("yday", t.YearDay())
	l.m.SetString(date, "isdst", vm.False)
	return date
}

// addDate is C's strftime.
func addDate(out *builder, layout string, t time.Time) {
	const stepsPerField = 10
	for {
		i := strings.IndexByte(layout, '%')
		if i < 0 || i == len(layout)-1 {
			out.add(layout)
			return
		}
		out.m.Spend(stepsPerField)
		out.add(layout[:i])
		out.add(dateField(layout[i+1:i+2], t))
		layout = layout[i+2:]
	}
}

func dateField(verb string, t time.Time) string {
	if layout := goLayout(verb); layout != "" {
		return t.Format(layout)
	}
	isoYear, isoWeek := t.ISOWeek()
	sinceSunday := int(t.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	switch verb {
	case "C":
		return fmt.Sprintf("%02d", t.Year()/100)
	case "G":
		return fmt.Sprint(isoYear)
	case "g":
		return fmt.Sprintf("%02d", isoYear%100)
	case "k":
		return fmt.Sprintf("%2d", t.Hour())
	case "l":
		return fmt.Sprintf("%2s", t.Format("3"))
	case "s":
		return fmt.Sprint(t.Unix())
	case "U":
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceSunday)/7)
	case "u":
		return fmt.Sprint(sinceMonday + 1)
	case "V":
		return fmt.Sprintf("%02d", isoWeek)
	case "W":
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceMonday)/7)
	case "w":
		return fmt.Sprint(sinceSunday)
	}
	return "%" + verb
}

// goLayout translates the conversions that package time can do itself.
func goLayout(verb string) string {
	const layouts = "|a=Mon|A=Monday|b=Jan|h=Jan|B=January|c=Mon Jan _2 15:04:05 2006|d=02|e=_2|j=002|m=01|y=06|Y=2006" +
		"|D=01/02/06|x=01/02/06|F=2006-01-02|H=15|I=03|M=04|S=05|p=PM|P=pm|r=03:04:05 PM|R=15:04|T=15:04:05|X=15:04:05" +
		"|z=-0700|Z=MST|n=\n|t=\t|%=%|"
	_, after, _ := strings.Cut(layouts, "|"+verb+"=")
	layout, _, _ := strings.Cut(after, "|")
	return layout
}
