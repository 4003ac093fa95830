package drawing

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/daymarch/daymarch/core/picture"
)

// paceStyles differ in shape as well as in colour, and the colours are Okabe and Ito's.
var paceStyles = []struct {
	colour color.NRGBA
	marker func(pen) pen
}{
	{rgb(0x0072b2), func(p pen) pen { return p.circles(0, 0, .9) }},
	{rgb(0x009e73), func(p pen) pen { return p.polygon(-.8, -.8, .8, -.8, .8, .8, -.8, .8) }},
	{rgb(0xd55e00), func(p pen) pen { return p.polygon(0, -1.05, 1.05, .8, -1.05, .8) }},
}

var plot = image.Rect(margin+84, headingHeight+60, pictureWidth-margin-12, headingHeight+480)

const (
	tableTop = headingHeight + 620
	tableRow = 64
)

// Forecast lays out the chance of having arrived by each day, over a table of the paces.
func Forecast(f picture.Forecast) *Layout {
	l := newLayout()
	l.Height = tableTop + (len(f.Paces)+1)*tableRow
	l.fillRect(image.Rect(0, 0, l.Width, l.Height), cream)
	l.drawHeading(f.Title, f.Subtitle)
	days := daysWorthShowing(f.Paces)
	l.drawAxes(days)
	for i, pace := range f.Paces {
		l.drawArrivals(i, pace.Arrived, days)
	}
	l.drawPaceTable(f.Paces)
	return l
}

// daysWorthShowing is the length of the chart in days. It leaves off the tail in which under 2% of arrivals fall.
// A pace that takes far longer than the best, or often fails to arrive, runs off the chart and does not stretch it.
func daysWorthShowing(paces []picture.PaceOutlook) int {
	const fewest, timesTheBest = 4, 3
	best := math.MaxInt32
	for _, pace := range paces {
		if pace.NineInTen > 0 {
			best = min(best, pace.Median)
		}
	}
	days := fewest
	for _, pace := range paces {
		if best < math.MaxInt32 && (pace.NineInTen == 0 || pace.Median > timesTheBest*best) {
			continue
		}
		n := len(pace.Arrived)
		for n > 1 && pace.Arrived[n-2] > 0 && pace.Arrived[n-2] >= .98*pace.Arrived[len(pace.Arrived)-1] {
			n--
		}
		days = max(days, min(n, (timesTheBest+1)*best)+1)
	}
	return days
}

func plotX(day, days int) int { return plot.Min.X + plot.Dx()*day/days }

func plotY(share float64) int { return plot.Max.Y - int(float64(plot.Dy())*min(max(share, 0), 1)) }

func (l *Layout) drawAxes(days int) {
	l.fillRect(plot, offWhite)
	title := l.faces.fitText(strongStyle, "Chance of having arrived", panelWidth)
	l.write(title, plot.Min.X, plot.Min.Y-22, 0, darkBrown)
	for day, every := 0, roundStep(float64(days)/12); day <= days; day += every {
		x := plotX(day, days)
		l.fillRect(image.Rect(x-1, plot.Min.Y, x+1, plot.Max.Y), cream)
		l.write(l.faces.fitText(plainStyle, strconv.Itoa(day), panelWidth), x, plot.Max.Y+42, .5, lightBrown)
	}
	for _, share := range []float64{0, .25, .5, .75, 1} {
		y := plotY(share)
		l.fillRect(image.Rect(plot.Min.X, y-1, plot.Max.X, y+1), tan)
		l.write(l.faces.fitText(plainStyle, percent(share), panelWidth), plot.Min.X-14, y+10, 1, lightBrown)
	}
	l.write(l.faces.fitText(plainStyle, "by the end of day", panelWidth), centre(plot).X, plot.Max.Y+80, .5, lightBrown)
}

func (l *Layout) drawArrivals(pace int, arrived []float64, days int) {
	if len(arrived) == 0 {
		return
	}
	points := []image.Point{{plot.Min.X, plot.Max.Y}}
	for day := 1; day <= days; day++ {
		points = append(points, image.Pt(plotX(day, days), plotY(arrived[min(day, len(arrived))-1])))
	}
	l.add(func(p pen) {
		for _, at := range points {
			p.LineTo(float64(at.X), float64(at.Y))
		}
		p.stroke(paceStyles[pace%len(paceStyles)].colour, 6)
	})
	// On a long journey the paces' markers are on different days, so that they do not hide each other.
	every := 1 + days/16
	for day := 1 + pace*every/len(paceStyles); day <= days; day += every {
		l.marker(pace, points[day])
	}
}

func (l *Layout) marker(pace int, at image.Point) {
	style := paceStyles[pace%len(paceStyles)]
	draw := func(p pen) { style.marker(p).outlined(style.colour, offWhite, .2) }
	l.addSprite(at, SpriteKey{"marker", pace, 12}, draw)
}

func (l *Layout) drawPaceTable(paces []picture.PaceOutlook) {
	const nameWidth, column = 240, (panelWidth - 240) / 4
	row := func(baseline int, style style, c color.NRGBA, cells ...string) {
		for i, cell := range cells {
			l.write(l.faces.fitText(style, cell, column), margin+nameWidth+(i+1)*column, baseline, 1, c)
		}
	}
	row(tableTop+12, plainStyle, lightBrown, "Median", "9 in 10", "Exhaustion 3", "A death")
	for i, pace := range paces {
		top := tableTop + 30 + i*tableRow
		l.fillRect(image.Rect(margin, top, pictureWidth-margin, top+2), mix(cream, darkBrown, .2))
		l.marker(i, image.Pt(margin+16, top+33))
		l.write(l.faces.fitText(style{bold, 34}, pace.Name, nameWidth-44), margin+44, top+45, 0, darkBrown)
		row(top+45, style{medium, 34}, darkBrown,
			dayCount(pace.Median), dayCount(pace.NineInTen), percent(pace.Exhausted), percent(pace.Death))
	}
}

// dayCount formats a number of days. 0 means more days than were played.
func dayCount(days int) string {
	switch days {
	case 0:
		return "–"
	case 1:
		return "1 day"
	}
	return fmt.Sprintf("%d days", days)
}

// percent formats a share, and never rounds it to 0% or 100%.
func percent(share float64) string {
	switch {
	case share > 0 && share < .01:
		return "<1%"
	case share > .99 && share < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// roundStep returns the smallest of 1, 2, 5, 10, 20… that is at least gap, for numbering an axis.
func roundStep(gap float64) int {
	tens := math.Pow(10, math.Floor(math.Log10(max(gap, 1))))
	for _, times := range []float64{1, 2, 5} {
		if tens*times >= gap {
			return int(tens * times)
		}
	}
	return int(10 * tens)
}
