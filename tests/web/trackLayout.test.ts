import { TURTLES } from '../../src/web/game/scene';
import { layOutTrack, placeTurtles } from '../../src/web/turtles/trackLayout';

const TURTLE = { halfWidth: 60, height: 55 };

test.each([false, true])('all five turtles fit on any field of any track, each in sight (narrow: %s)', (isNarrow) => {
  for (let fieldCount = 4; fieldCount <= 20; fieldCount++) {
    const layout = layOutTrack(fieldCount, isNarrow);
    const places = layout.spots.flatMap((_, field) => {
      const fields = layout.spots.map((_, other) => (other === field ? TURTLES : []));
      return placeTurtles(fields, layout);
    });
    const outside = ({ x, y }: (typeof places)[0]) =>
      x < TURTLE.halfWidth || x > layout.width - TURTLE.halfWidth || y < TURTLE.height || y > layout.height;
    const covered = (place: (typeof places)[0]) =>
      places.some((other) => other !== place && Math.abs(other.x - place.x) < 120 && Math.abs(other.y - place.y) < 40);

    expect(places).toHaveLength(5 * fieldCount);
    expect(places.filter((place) => outside(place) || covered(place))).toEqual([]);
  }
});
