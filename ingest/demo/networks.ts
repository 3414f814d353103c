// An invented internet: each /16 of 240.0.0.0/4, with one /44 of 2001:db8::/32, is a network in one country.
import { COUNTRY_CODES, countryName } from '../../domain/countries.js';
import { type Locate, type Location, UNKNOWN_LOCATION } from '../../domain/location.js';
import { byShare, Random, words } from './random.js';
import { SENSORS } from './sensors.js';

const BUSIEST = words(`
  CN US NL RU IN DE SG BR KR HK VN ID GB FR RO TW BG JP IR CA UA TH PL TR IT MX AR PK SE ES ZA MY CO AU BD PH EG LT
  CH NG CL FI KZ VE PE CZ PT KE MA IL AE SA HU MD LV EC BO TN UZ GR`);
const QUIET = words(`
  AI AQ AS AW AX BL BM BQ BV CC CF CK CX EH ER FK FM FO GF GG GI GL GP GS GU GW HM IM IO JE KI KM KP KY MF MH MP MQ MS
  NC NF NR NU PF PM PN PW SB SH SJ SM ST SX TC TF TK TO TV UM VA WF`);
const CODES = [...new Set([...BUSIEST, ...COUNTRY_CODES])].filter((code) => !QUIET.includes(code));

const NETWORKS: Location[] = [];
const COUNTRIES = CODES.map((code, rank) => {
  const share = (rank + 3) ** -1.55;
  const country = { share, firstNetwork: NETWORKS.length, networks: Math.ceil(share * 3200) };
  for (let index = 0; index < country.networks; index += 1) {
    // Both ranges are private; the short numbers go to each country's largest networks.
    const asn = index < 5 ? 64_512 + rank * 5 + index : 4_200_000_000 + NETWORKS.length;
    NETWORKS.push({ country: countryName(code)!, asn });
  }
  return country;
});
const countryAt = byShare(COUNTRIES);
const IPV6_SHARE = 0.015;

function pickNetwork(random: Random): number {
  const { firstNetwork, networks } = countryAt(random.next());
  return firstNetwork + random.skewedBelow(networks);
}

const prefixOf = (network: number): string => `${240 + (network % 15)}.${Math.floor(network / 15)}`;

/** The first three octets of an IPv4 address. */
export const pickSubnet = (random: Random): string => `${prefixOf(pickNetwork(random))}.${random.below(256)}`;

export function addressOf(rank: number): string {
  const random = new Random(rank, 1);
  if (!random.chance(IPV6_SHARE)) return `${pickSubnet(random)}.${1 + random.below(254)}`;
  const site = (pickNetwork(random) + 1) * 16 + random.below(16);
  return `2001:db8:${site.toString(16)}::${(1 + random.below(0xffff)).toString(16)}`;
}

function networkAt(address: string): Location | undefined {
  if (address.startsWith('2001:db8:')) return NETWORKS[(parseInt(address.slice(9), 16) >> 4) - 1];
  const [first = 0, second = 0] = address.split('.', 2).map(Number);
  return first >= 240 && first < 255 ? NETWORKS[second * 15 + first - 240] : undefined;
}

const OWNERS = words(`
  Alder Basalt Cobalt Dune Ember Fjord Garnet Heron Indigo Juniper Kestrel Larch Marlin Nimbus Onyx Pumice Quartz Rowan
  Sable Tundra Umber Vireo Willow`);
const TRADES = words('Hosting Telecom Cloud Broadband Networks Mobile Datacenter');

/** Invented names for the generated ASNs. */
export function generatedNetworkNames(): Map<number, string> {
  const asns = [...NETWORKS, ...SENSORS.map(({ published }) => published)].map(({ asn }) => asn);
  return new Map(asns.map((asn) => [asn, `${OWNERS[asn % OWNERS.length]} Example ${TRADES[asn % TRADES.length]}`]));
}

const SENSOR_LOCATIONS = new Map(
  SENSORS.map(({ published: { address, country, asn } }) => [address, { country, asn }]),
);

/** Locates generated addresses, which no real database knows. */
export const locateGenerated: Locate = (address) =>
  networkAt(address) ?? SENSOR_LOCATIONS.get(address) ?? UNKNOWN_LOCATION;
