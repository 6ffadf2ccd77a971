import type { Catalogue } from "../engine/garden/catalogue.ts";
import { DEFAULT_SITE } from "../engine/garden/site.ts";
import { localDate } from "../engine/local-time.ts";
import { type Standing, standingIn } from "../engine/outdoors/standing.ts";
import { remembering } from "../engine/remembering.ts";
import { WORDING } from "../engine/wording.ts";
import type { Parts } from "../parts.ts";
import { placeOf } from "./fields/place.ts";
import type { SavedFields } from "./fields/profile.ts";
import { unitsFor } from "./fields/units.ts";
import { gardenFor } from "./profiles/fill.ts";

const STAPLE_POPULARITY = 5;

type Crops = Catalogue<Standing["crop"]>;

const staplesAmong = remembering(
  (all: Crops["all"]) => all.filter(({ popularity }) => popularity >= STAPLE_POPULARITY),
  new WeakMap(),
);

export const staplesIn = ({ all }: Crops, site: Standing["site"]): Standing[] =>
  staplesAmong(all).map((crop) => ({ crop, site, isOut: "guess" }));

function named(catalogue: Crops, names: string[] | undefined, { site, isOut }: Omit<Standing, "crop">) {
  const { crops, unknown } = names ? catalogue.read(names) : { crops: [], unknown: [] };
  return { plants: crops.map(({ crop }) => ({ crop, site, isOut })), unknown };
}

/**
 * The place that a request is about, and the plants that the weather could reach there: those named, and a
 * profile's plantings. Its saved crops, or its seed box, stand in until something is planted. `isBare` if it knows of no plant at all.
 */
export async function watchFor<Given extends SavedFields & { profile?: string }>(parts: Parts, given: Given) {
  if (!given.profile) {
    const place = placeOf(parts, given);
    const catalogue = parts.catalogue.for({ country: place.country });
    const site = { garden: DEFAULT_SITE.garden, cover: given.cover ?? DEFAULT_SITE.cover };
    const { plants, unknown } = named(catalogue, given.crops, { site, isOut: "yes" });
    const wording = WORDING[unitsFor(given.units, place)];
    return { request: given, place, catalogue, wording, site, plants, unknown, isBare: !given.crops };
  }
  const found = await gardenFor(parts, given);
  const { request, place, catalogue, crops, garden, site, plantings = [] } = found;
  const isIndoors = site.garden === "indoor";
  const saved = plantings.length > 0 || isIndoors ? undefined : crops;
  const { plants, unknown } = given.crops
    ? named(catalogue, given.crops, { site: isIndoors ? DEFAULT_SITE : site, isOut: "yes" })
    : named(catalogue, saved, { site, isOut: "maybe" });
  return {
    request,
    place,
    catalogue,
    wording: garden.wording,
    site,
    plants: [...plants, ...standingIn(garden, localDate(parts.now(), place.timeZone), found)],
    unknown,
    isBare: !crops && plantings.length === 0 && !isIndoors,
  };
}
