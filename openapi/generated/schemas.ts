// Generated from openapi/source by `npm run contract`. Do not edit.
import { Type } from '@sinclair/typebox';
import { choice } from '../choice.js';

export const ErrorSchema = Type.Object({ "status": choice(["error"]), "message": Type.String() });
export const SessionSummarySchema = Type.Object({ "session_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "session": Type.String(), "commands": Type.String(), "dst_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "dst_country": Type.String(), "dst_ip": Type.String(), "dst_port": Type.Integer({"minimum":0,"maximum":65535}), "duration": Type.Number(), "protocol": Type.String(), "sensor": Type.String(), "src_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "src_country": Type.String(), "src_ip": Type.String(), "src_port": Type.Integer({"minimum":0,"maximum":65535}), "timestamp": Type.String(), "traffic_type": choice(["attack","scan"]), "attempt_credentials": Type.Optional(Type.Array(Type.String())), "attempt_login": Type.Optional(Type.Array(Type.String())), "attempt_password": Type.Optional(Type.Array(Type.String())), "attempt_username": Type.Optional(Type.Array(Type.String())), "malware_hash": Type.Optional(Type.Array(Type.String())), "malware_site": Type.Optional(Type.Array(Type.String())), "malware_type": Type.Optional(Type.Array(Type.String())), "client_version": Type.Optional(Type.Array(Type.String())), "client_hassh": Type.Optional(Type.Array(Type.String())), "key_fingerprint": Type.Optional(Type.Array(Type.String())), "command_line": Type.Optional(Type.Array(Type.String())), "download_url": Type.Optional(Type.Array(Type.String())), "command_url": Type.Optional(Type.Array(Type.String())), "forwarding_target": Type.Optional(Type.Array(Type.String())), "src_network": Type.Optional(Type.Array(Type.String())), "script_id": Type.Optional(Type.Array(Type.String())), "attempt_method": Type.Optional(Type.Array(Type.String())), "honeypot": Type.Optional(Type.Array(Type.String())), "tag": Type.Optional(Type.Array(Type.String())), "technique": Type.Optional(Type.Array(Type.String())), "session_stage": Type.Optional(Type.Array(Type.String())), "planted_key": Type.Optional(Type.Array(Type.String())), "malware_filename": Type.Optional(Type.Array(Type.String())), "event_type": Type.Optional(Type.Array(Type.String())), "command_pattern": Type.Optional(Type.Array(Type.String())), "forwarding_port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))) });
export const AttemptSummarySchema = Type.Object({ "attempt_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "attempt_session": Type.String(), "attempt_login": choice(["true","false"]), "attempt_username": Type.String(), "attempt_password": Type.String(), "attempt_credentials": Type.String() });
export const MalwareSummarySchema = Type.Object({ "malware_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "malware_session": Type.String(), "malware_hash": Type.String(), "malware_site": Type.String(), "malware_type": Type.String(), "malware_url": Type.Optional(Type.String()), "malware_filename": Type.Optional(Type.String()) });
export const SessionSchema = Type.Object({ "session_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "session": Type.String(), "commands": Type.String(), "dst_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "dst_country": Type.String(), "dst_ip": Type.String(), "dst_port": Type.Integer({"minimum":0,"maximum":65535}), "duration": Type.Number(), "protocol": Type.String(), "sensor": Type.String(), "src_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "src_country": Type.String(), "src_ip": Type.String(), "src_port": Type.Integer({"minimum":0,"maximum":65535}), "timestamp": Type.String(), "traffic_type": choice(["attack","scan"]), "attempt_credentials": Type.Optional(Type.Array(Type.String())), "attempt_login": Type.Optional(Type.Array(Type.String())), "attempt_password": Type.Optional(Type.Array(Type.String())), "attempt_username": Type.Optional(Type.Array(Type.String())), "malware_hash": Type.Optional(Type.Array(Type.String())), "malware_site": Type.Optional(Type.Array(Type.String())), "malware_type": Type.Optional(Type.Array(Type.String())), "client_version": Type.Optional(Type.Array(Type.String())), "client_hassh": Type.Optional(Type.Array(Type.String())), "key_fingerprint": Type.Optional(Type.Array(Type.String())), "command_line": Type.Optional(Type.Array(Type.String())), "download_url": Type.Optional(Type.Array(Type.String())), "command_url": Type.Optional(Type.Array(Type.String())), "forwarding_target": Type.Optional(Type.Array(Type.String())), "src_network": Type.Optional(Type.Array(Type.String())), "script_id": Type.Optional(Type.Array(Type.String())), "attempt_method": Type.Optional(Type.Array(Type.String())), "honeypot": Type.Optional(Type.Array(Type.String())), "tag": Type.Optional(Type.Array(Type.String())), "technique": Type.Optional(Type.Array(Type.String())), "session_stage": Type.Optional(Type.Array(Type.String())), "planted_key": Type.Optional(Type.Array(Type.String())), "malware_filename": Type.Optional(Type.Array(Type.String())), "event_type": Type.Optional(Type.Array(Type.String())), "command_pattern": Type.Optional(Type.Array(Type.String())), "forwarding_port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))), "attempts": Type.Array(AttemptSummarySchema), "malware": Type.Array(MalwareSummarySchema) });
export const AttemptSchema = Type.Object({ "attempt_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "attempt_session": Type.String(), "attempt_login": choice(["true","false"]), "attempt_username": Type.String(), "attempt_password": Type.String(), "attempt_credentials": Type.String(), "sessions": SessionSummarySchema });
export const MalwareSchema = Type.Object({ "malware_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "malware_session": Type.String(), "malware_hash": Type.String(), "malware_site": Type.String(), "malware_type": Type.String(), "malware_url": Type.Optional(Type.String()), "malware_filename": Type.Optional(Type.String()), "sessions": SessionSummarySchema });
export const EventSchema = Type.Object({ "time": Type.String(), "eventid": Type.String(), "fields": Type.Object({  }, {"additionalProperties":true}) });
export const ExportedEventSchema = Type.Object({ "session_id": Type.Integer({"minimum":0,"maximum":9007199254740991}), "session": Type.String(), "time": Type.String(), "eventid": Type.String(), "fields": Type.Object({  }, {"additionalProperties":true}), "attempt_credentials": Type.Optional(Type.Array(Type.String())), "attempt_login": Type.Optional(Type.Array(Type.String())), "attempt_password": Type.Optional(Type.Array(Type.String())), "attempt_username": Type.Optional(Type.Array(Type.String())), "commands": Type.Optional(Type.Array(Type.String())), "malware_hash": Type.Optional(Type.Array(Type.String())), "malware_site": Type.Optional(Type.Array(Type.String())), "malware_type": Type.Optional(Type.Array(Type.String())), "src_asn": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":4294967295}))), "src_country": Type.Optional(Type.Array(Type.String())), "src_ip": Type.Optional(Type.Array(Type.String())), "src_port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))), "protocol": Type.Optional(Type.Array(Type.String())), "sensor": Type.Optional(Type.Array(Type.String())), "dst_asn": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":4294967295}))), "dst_country": Type.Optional(Type.Array(Type.String())), "dst_ip": Type.Optional(Type.Array(Type.String())), "dst_port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))), "traffic_type": Type.Optional(Type.Array(Type.String())), "client_version": Type.Optional(Type.Array(Type.String())), "client_hassh": Type.Optional(Type.Array(Type.String())), "key_fingerprint": Type.Optional(Type.Array(Type.String())), "command_line": Type.Optional(Type.Array(Type.String())), "download_url": Type.Optional(Type.Array(Type.String())), "command_url": Type.Optional(Type.Array(Type.String())), "forwarding_target": Type.Optional(Type.Array(Type.String())), "src_network": Type.Optional(Type.Array(Type.String())), "script_id": Type.Optional(Type.Array(Type.String())), "attempt_method": Type.Optional(Type.Array(Type.String())), "honeypot": Type.Optional(Type.Array(Type.String())), "tag": Type.Optional(Type.Array(Type.String())), "technique": Type.Optional(Type.Array(Type.String())), "session_stage": Type.Optional(Type.Array(Type.String())), "planted_key": Type.Optional(Type.Array(Type.String())), "malware_filename": Type.Optional(Type.Array(Type.String())), "event_type": Type.Optional(Type.Array(Type.String())), "command_pattern": Type.Optional(Type.Array(Type.String())), "forwarding_port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))) });
export const PaginationSchema = Type.Object({ "limit": Type.Integer(), "offset": Type.Integer(), "totalRecords": Type.Integer(), "nextCursor": Type.Optional(Type.Unsafe<string | null>({"type":["string","null"]})) });
export const ChangesPaginationSchema = Type.Object({ "limit": Type.Integer(), "nextCursor": Type.String() });
export const SeriesItemSchema = Type.Object({ "attempt_credentials": Type.Optional(Type.String()), "attempt_login": Type.Optional(choice(["true","false"])), "attempt_password": Type.Optional(Type.String()), "attempt_username": Type.Optional(Type.String()), "commands": Type.Optional(Type.String()), "malware_hash": Type.Optional(Type.String()), "malware_site": Type.Optional(Type.String()), "malware_type": Type.Optional(Type.String()), "src_asn": Type.Optional(Type.Integer({"minimum":0,"maximum":4294967295})), "src_country": Type.Optional(Type.String()), "src_ip": Type.Optional(Type.String()), "src_port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "protocol": Type.Optional(Type.String()), "sensor": Type.Optional(Type.String()), "dst_asn": Type.Optional(Type.Integer({"minimum":0,"maximum":4294967295})), "dst_country": Type.Optional(Type.String()), "dst_ip": Type.Optional(Type.String()), "dst_port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "traffic_type": Type.Optional(choice(["attack","scan"])), "client_version": Type.Optional(Type.String()), "client_hassh": Type.Optional(Type.String()), "key_fingerprint": Type.Optional(Type.String()), "command_line": Type.Optional(Type.String()), "download_url": Type.Optional(Type.String()), "command_url": Type.Optional(Type.String()), "forwarding_target": Type.Optional(Type.String()), "src_network": Type.Optional(Type.String()), "script_id": Type.Optional(Type.String()), "attempt_method": Type.Optional(choice(["password","publickey","none"])), "honeypot": Type.Optional(Type.String()), "tag": Type.Optional(Type.String()), "technique": Type.Optional(Type.String()), "session_stage": Type.Optional(choice(["scan","refused","logged-in","commands","delivery"])), "planted_key": Type.Optional(Type.String()), "malware_filename": Type.Optional(Type.String()), "event_type": Type.Optional(Type.String()), "command_pattern": Type.Optional(Type.String()), "forwarding_port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()), "time": Type.String(), "numberSensors": Type.Optional(Type.String()), "example": Type.Optional(Type.String()) });
export const AttemptUsernameSchema = Type.Object({ "attempt_username": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const AttemptPasswordSchema = Type.Object({ "attempt_password": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const AttemptCredentialSchema = Type.Object({ "attempt_credentials": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ClientVersionSchema = Type.Object({ "client_version": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ClientHasshSchema = Type.Object({ "client_hassh": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const DownloadUrlSchema = Type.Object({ "download_url": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const MalwareSiteSchema = Type.Object({ "malware_site": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ProtocolSchema = Type.Object({ "protocol": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ScriptSchema = Type.Object({ "script_id": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()), "example": Type.String() });
export const SensorSchema = Type.Object({ "sensor": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TargetPortSchema = Type.Object({ "dst_port": Type.Integer({"minimum":0,"maximum":65535}), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const OriginAsnSchema = Type.Object({ "src_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const OriginCountrySchema = Type.Object({ "src_country": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const MalwareHashSchema = Type.Object({ "malware_hash": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const PublicKeySchema = Type.Object({ "key_fingerprint": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const CommandUrlSchema = Type.Object({ "command_url": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ForwardingTargetSchema = Type.Object({ "forwarding_target": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const OriginIpProfileSchema = Type.Object({ "src_ip": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.String(), "numberRecords": Type.String(), "firstSeen": Type.String(), "lastSeen": Type.String(), "days": Type.Array(SeriesItemSchema), "top": Type.Object({ "attempt_username": Type.Array(AttemptUsernameSchema), "attempt_password": Type.Array(AttemptPasswordSchema), "attempt_credentials": Type.Array(AttemptCredentialSchema), "client_version": Type.Array(ClientVersionSchema), "client_hassh": Type.Array(ClientHasshSchema), "download_url": Type.Array(DownloadUrlSchema), "malware_site": Type.Array(MalwareSiteSchema), "protocol": Type.Array(ProtocolSchema), "script_id": Type.Array(ScriptSchema), "sensor": Type.Array(SensorSchema), "dst_port": Type.Array(TargetPortSchema), "src_asn": Type.Array(OriginAsnSchema), "src_country": Type.Array(OriginCountrySchema), "malware_hash": Type.Array(MalwareHashSchema), "key_fingerprint": Type.Array(PublicKeySchema), "command_url": Type.Array(CommandUrlSchema), "forwarding_target": Type.Array(ForwardingTargetSchema) }) });
export const OriginIpSchema = Type.Object({ "src_ip": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const OriginNetworkSchema = Type.Object({ "src_network": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const MalwareTypeSchema = Type.Object({ "malware_type": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const MalwareHashProfileSchema = Type.Object({ "malware_hash": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.String(), "numberRecords": Type.String(), "firstSeen": Type.String(), "lastSeen": Type.String(), "days": Type.Array(SeriesItemSchema), "top": Type.Object({ "attempt_username": Type.Array(AttemptUsernameSchema), "attempt_password": Type.Array(AttemptPasswordSchema), "attempt_credentials": Type.Array(AttemptCredentialSchema), "client_version": Type.Array(ClientVersionSchema), "client_hassh": Type.Array(ClientHasshSchema), "download_url": Type.Array(DownloadUrlSchema), "malware_site": Type.Array(MalwareSiteSchema), "protocol": Type.Array(ProtocolSchema), "script_id": Type.Array(ScriptSchema), "sensor": Type.Array(SensorSchema), "dst_port": Type.Array(TargetPortSchema), "src_asn": Type.Array(OriginAsnSchema), "src_country": Type.Array(OriginCountrySchema), "src_ip": Type.Array(OriginIpSchema), "src_network": Type.Array(OriginNetworkSchema), "malware_type": Type.Array(MalwareTypeSchema) }) });
export const StixIndicatorSchema = Type.Object({ "type": choice(["indicator"]), "spec_version": choice(["2.1"]), "id": Type.String(), "created": Type.String(), "modified": Type.String(), "name": Type.String(), "description": Type.String(), "indicator_types": Type.Array(Type.String()), "pattern": Type.String(), "pattern_type": choice(["stix"]), "valid_from": Type.String(), "valid_until": Type.Optional(Type.String()) });
export const StixBundleSchema = Type.Object({ "type": choice(["bundle"]), "id": Type.String(), "objects": Type.Optional(Type.Array(StixIndicatorSchema)) });
export const MispSummarySchema = Type.Object({ "Orgc": Type.Object({ "name": Type.String(), "uuid": Type.String() }), "info": Type.String(), "date": Type.String(), "analysis": Type.String(), "threat_level_id": Type.String(), "timestamp": Type.String() });
export const MispManifestSchema = Type.Record(Type.String(), MispSummarySchema);
export const MispAttributeSchema = Type.Object({ "uuid": Type.String(), "type": Type.String(), "category": Type.String(), "value": Type.String(), "comment": Type.String(), "to_ids": Type.Boolean(), "timestamp": Type.String() });
export const MispEventFieldsSchema = Type.Object({ "Orgc": Type.Object({ "name": Type.String(), "uuid": Type.String() }), "info": Type.String(), "date": Type.String(), "analysis": Type.String(), "threat_level_id": Type.String(), "timestamp": Type.String(), "uuid": Type.String(), "published": Type.Boolean(), "publish_timestamp": Type.String(), "Attribute": Type.Array(MispAttributeSchema) });
export const MispEventSchema = Type.Object({ "Event": MispEventFieldsSchema });
export const TestResponseSchema = Type.Object({ "status": choice(["success"]), "message": Type.String() });
export const KeyResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Object({ "name": Type.String(), "filter": Type.Unsafe<string | null>({"type":["string","null"]}), "payloads": Type.Boolean(), "expires": Type.Unsafe<string | null>({"type":["string","null"]}) }) });
export const HealthResponseSchema = Type.Object({ "status": choice(["success"]), "message": Type.String(), "data": Type.Object({ "generated": Type.Boolean(), "credits": Type.Array(Type.Object({ "text": Type.String(), "url": Type.String() })), "unfinished": Type.Optional(Type.Array(Type.String())) }) });
export const AttemptLoginSchema = Type.Object({ "attempt_login": choice(["true","false"]), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const CommandSchema = Type.Object({ "commands": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const OriginPortSchema = Type.Object({ "src_port": Type.Integer({"minimum":0,"maximum":65535}), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TargetAsnSchema = Type.Object({ "dst_asn": Type.Integer({"minimum":0,"maximum":4294967295}), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TargetCountrySchema = Type.Object({ "dst_country": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TargetIpSchema = Type.Object({ "dst_ip": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TrafficTypeSchema = Type.Object({ "traffic_type": choice(["attack","scan"]), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const CommandLineSchema = Type.Object({ "command_line": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const AttemptMethodSchema = Type.Object({ "attempt_method": choice(["password","publickey","none"]), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const HoneypotSchema = Type.Object({ "honeypot": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TagSchema = Type.Object({ "tag": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const TechniqueSchema = Type.Object({ "technique": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const SessionStageSchema = Type.Object({ "session_stage": choice(["scan","refused","logged-in","commands","delivery"]), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const PlantedKeySchema = Type.Object({ "planted_key": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const MalwareFilenameSchema = Type.Object({ "malware_filename": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const EventTypeSchema = Type.Object({ "event_type": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const CommandPatternSchema = Type.Object({ "command_pattern": Type.String(), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const ForwardingPortSchema = Type.Object({ "forwarding_port": Type.Integer({"minimum":0,"maximum":65535}), "numberAttacks": Type.String(), "numberScans": Type.String(), "numberIps": Type.Optional(Type.String()), "numberRecords": Type.Optional(Type.String()), "firstSeen": Type.Optional(Type.String()), "lastSeen": Type.Optional(Type.String()) });
export const DimensionNameSchema = choice(["attempt-credentials","attempt-logins","attempt-passwords","attempt-usernames","commands","malware-hashes","malware-sites","malware-types","origin-asns","origin-countries","origin-ips","origin-ports","protocols","sensors","target-asns","target-countries","target-ips","target-ports","traffic-types","client-versions","client-hasshes","public-keys","command-lines","download-urls","command-urls","forwarding-targets","origin-networks","scripts","attempt-methods","honeypots","tags","techniques","session-stages","planted-keys","malware-filenames","event-types","command-patterns","forwarding-ports"]);
export const IncludeSchema = choice(["malware_url","malware_filename","attempt_credentials","attempt_login","attempt_password","attempt_username","commands","malware_hash","malware_site","malware_type","src_asn","src_country","src_ip","src_port","protocol","sensor","dst_asn","dst_country","dst_ip","dst_port","traffic_type","client_version","client_hassh","key_fingerprint","command_line","download_url","command_url","forwarding_target","src_network","script_id","attempt_method","honeypot","tag","technique","session_stage","planted_key","malware_filename","event_type","command_pattern","forwarding_port"]);
export const SessionListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(SessionSchema), "pagination": PaginationSchema });
export const SessionResponseSchema = Type.Object({ "status": choice(["success"]), "data": SessionSchema });
export const EventListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(EventSchema), "pagination": PaginationSchema });
export const AttemptListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptSchema), "pagination": PaginationSchema });
export const AttemptResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptSchema });
export const MalwareListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(MalwareSchema), "pagination": PaginationSchema });
export const MalwareResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareSchema });
export const SeriesItemListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(SeriesItemSchema) });
export const OriginIpProfileResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginIpProfileSchema });
export const MalwareHashProfileResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareHashProfileSchema });
export const AttemptCredentialListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptCredentialSchema) });
export const AttemptCredentialResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptCredentialSchema });
export const AttemptLoginListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptLoginSchema) });
export const AttemptLoginResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptLoginSchema });
export const AttemptPasswordListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptPasswordSchema) });
export const AttemptPasswordResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptPasswordSchema });
export const AttemptUsernameListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptUsernameSchema) });
export const AttemptUsernameResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptUsernameSchema });
export const CommandListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(CommandSchema) });
export const CommandResponseSchema = Type.Object({ "status": choice(["success"]), "data": CommandSchema });
export const MalwareHashListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(MalwareHashSchema) });
export const MalwareHashResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareHashSchema });
export const MalwareSiteListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(MalwareSiteSchema) });
export const MalwareSiteResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareSiteSchema });
export const MalwareTypeListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(MalwareTypeSchema) });
export const MalwareTypeResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareTypeSchema });
export const OriginAsnListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(OriginAsnSchema) });
export const OriginAsnResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginAsnSchema });
export const OriginCountryListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(OriginCountrySchema) });
export const OriginCountryResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginCountrySchema });
export const OriginIpListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(OriginIpSchema) });
export const OriginIpResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginIpSchema });
export const OriginPortListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(OriginPortSchema) });
export const OriginPortResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginPortSchema });
export const ProtocolListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ProtocolSchema) });
export const ProtocolResponseSchema = Type.Object({ "status": choice(["success"]), "data": ProtocolSchema });
export const SensorListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(SensorSchema) });
export const SensorResponseSchema = Type.Object({ "status": choice(["success"]), "data": SensorSchema });
export const TargetAsnListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TargetAsnSchema) });
export const TargetAsnResponseSchema = Type.Object({ "status": choice(["success"]), "data": TargetAsnSchema });
export const TargetCountryListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TargetCountrySchema) });
export const TargetCountryResponseSchema = Type.Object({ "status": choice(["success"]), "data": TargetCountrySchema });
export const TargetIpListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TargetIpSchema) });
export const TargetIpResponseSchema = Type.Object({ "status": choice(["success"]), "data": TargetIpSchema });
export const TargetPortListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TargetPortSchema) });
export const TargetPortResponseSchema = Type.Object({ "status": choice(["success"]), "data": TargetPortSchema });
export const TrafficTypeListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TrafficTypeSchema) });
export const TrafficTypeResponseSchema = Type.Object({ "status": choice(["success"]), "data": TrafficTypeSchema });
export const ClientVersionListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ClientVersionSchema) });
export const ClientVersionResponseSchema = Type.Object({ "status": choice(["success"]), "data": ClientVersionSchema });
export const ClientHasshListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ClientHasshSchema) });
export const ClientHasshResponseSchema = Type.Object({ "status": choice(["success"]), "data": ClientHasshSchema });
export const PublicKeyListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(PublicKeySchema) });
export const PublicKeyResponseSchema = Type.Object({ "status": choice(["success"]), "data": PublicKeySchema });
export const CommandLineListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(CommandLineSchema) });
export const CommandLineResponseSchema = Type.Object({ "status": choice(["success"]), "data": CommandLineSchema });
export const DownloadUrlListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(DownloadUrlSchema) });
export const DownloadUrlResponseSchema = Type.Object({ "status": choice(["success"]), "data": DownloadUrlSchema });
export const CommandUrlListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(CommandUrlSchema) });
export const CommandUrlResponseSchema = Type.Object({ "status": choice(["success"]), "data": CommandUrlSchema });
export const ForwardingTargetListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ForwardingTargetSchema) });
export const ForwardingTargetResponseSchema = Type.Object({ "status": choice(["success"]), "data": ForwardingTargetSchema });
export const OriginNetworkListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(OriginNetworkSchema) });
export const OriginNetworkResponseSchema = Type.Object({ "status": choice(["success"]), "data": OriginNetworkSchema });
export const ScriptListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ScriptSchema) });
export const ScriptResponseSchema = Type.Object({ "status": choice(["success"]), "data": ScriptSchema });
export const AttemptMethodListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(AttemptMethodSchema) });
export const AttemptMethodResponseSchema = Type.Object({ "status": choice(["success"]), "data": AttemptMethodSchema });
export const HoneypotListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(HoneypotSchema) });
export const HoneypotResponseSchema = Type.Object({ "status": choice(["success"]), "data": HoneypotSchema });
export const TagListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TagSchema) });
export const TagResponseSchema = Type.Object({ "status": choice(["success"]), "data": TagSchema });
export const TechniqueListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(TechniqueSchema) });
export const TechniqueResponseSchema = Type.Object({ "status": choice(["success"]), "data": TechniqueSchema });
export const SessionStageListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(SessionStageSchema) });
export const SessionStageResponseSchema = Type.Object({ "status": choice(["success"]), "data": SessionStageSchema });
export const PlantedKeyListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(PlantedKeySchema) });
export const PlantedKeyResponseSchema = Type.Object({ "status": choice(["success"]), "data": PlantedKeySchema });
export const MalwareFilenameListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(MalwareFilenameSchema) });
export const MalwareFilenameResponseSchema = Type.Object({ "status": choice(["success"]), "data": MalwareFilenameSchema });
export const EventTypeListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(EventTypeSchema) });
export const EventTypeResponseSchema = Type.Object({ "status": choice(["success"]), "data": EventTypeSchema });
export const CommandPatternListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(CommandPatternSchema) });
export const CommandPatternResponseSchema = Type.Object({ "status": choice(["success"]), "data": CommandPatternSchema });
export const ForwardingPortListResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(ForwardingPortSchema) });
export const ForwardingPortResponseSchema = Type.Object({ "status": choice(["success"]), "data": ForwardingPortSchema });
export const ChangesResponseSchema = Type.Object({ "status": choice(["success"]), "data": Type.Array(SessionSchema), "pagination": ChangesPaginationSchema });

const SHARED = {
  "start": Type.Optional(Type.String()),
  "end": Type.Optional(Type.String()),
  "filter": Type.Optional(Type.String()),
  "limit": Type.Integer({"minimum":0,"maximum":10000,"default":50}),
  "offset": Type.Optional(Type.Integer({"minimum":0,"maximum":9007199254740991})),
  "cursor": Type.Optional(Type.String()),
  "include": Type.Optional(Type.Array(IncludeSchema, {"x-comma-separated":true})),
  "metrics": Type.Optional(Type.Array(choice(["ips","records","seen"]), {"x-comma-separated":true})),
  "top": Type.Optional(Type.Integer({"minimum":1,"maximum":9007199254740991})),
  "format": choice(["ndjson","csv"], {"default":"ndjson"}),
  "escape": choice(["formulas","none"], {"default":"formulas"}),
  "min-attacks": Type.Integer({"minimum":1,"maximum":9007199254740991,"default":1}),
};

const FILTERS = {
  "session-id": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":9007199254740991}))),
  "session": Type.Optional(Type.Array(Type.String())),
  "commands": Type.Optional(Type.Array(Type.String())),
  "dst-ip": Type.Optional(Type.Array(Type.String())),
  "dst-port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))),
  "dst-asn": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":4294967295}))),
  "dst-country": Type.Optional(Type.Array(Type.String())),
  "duration": Type.Optional(Type.Array(Type.Number())),
  "protocol": Type.Optional(Type.Array(Type.String())),
  "sensor": Type.Optional(Type.Array(Type.String())),
  "src-ip": Type.Optional(Type.Array(Type.String())),
  "src-port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))),
  "src-asn": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":4294967295}))),
  "src-country": Type.Optional(Type.Array(Type.String())),
  "timestamp": Type.Optional(Type.Array(Type.String())),
  "traffic-type": Type.Optional(Type.Array(choice(["attack","scan"], {"x-ignore-case":true}))),
  "attempt-id": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":9007199254740991}))),
  "attempt-session": Type.Optional(Type.Array(Type.String())),
  "attempt-login": Type.Optional(Type.Array(choice(["true","false"], {"x-ignore-case":true}))),
  "attempt-credentials": Type.Optional(Type.Array(Type.String())),
  "attempt-username": Type.Optional(Type.Array(Type.String())),
  "attempt-password": Type.Optional(Type.Array(Type.String())),
  "malware-id": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":9007199254740991}))),
  "malware-session": Type.Optional(Type.Array(Type.String())),
  "malware-hash": Type.Optional(Type.Array(Type.String())),
  "malware-site": Type.Optional(Type.Array(Type.String())),
  "malware-type": Type.Optional(Type.Array(Type.String())),
  "client-version": Type.Optional(Type.Array(Type.String())),
  "client-hassh": Type.Optional(Type.Array(Type.String())),
  "key-fingerprint": Type.Optional(Type.Array(Type.String())),
  "command-line": Type.Optional(Type.Array(Type.String())),
  "download-url": Type.Optional(Type.Array(Type.String())),
  "command-url": Type.Optional(Type.Array(Type.String())),
  "forwarding-target": Type.Optional(Type.Array(Type.String())),
  "src-network": Type.Optional(Type.Array(Type.String())),
  "script-id": Type.Optional(Type.Array(Type.String())),
  "attempt-method": Type.Optional(Type.Array(choice(["password","publickey","none"], {"x-ignore-case":true}))),
  "honeypot": Type.Optional(Type.Array(Type.String())),
  "tag": Type.Optional(Type.Array(Type.String())),
  "technique": Type.Optional(Type.Array(Type.String())),
  "session-stage": Type.Optional(Type.Array(choice(["scan","refused","logged-in","commands","delivery"], {"x-ignore-case":true}))),
  "planted-key": Type.Optional(Type.Array(Type.String())),
  "malware-filename": Type.Optional(Type.Array(Type.String())),
  "event-type": Type.Optional(Type.Array(Type.String())),
  "command-pattern": Type.Optional(Type.Array(Type.String())),
  "forwarding-port": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":65535}))),
  "attempt-count": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":2147483647}))),
  "command-count": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":2147483647}))),
  "malware-count": Type.Optional(Type.Array(Type.Integer({"minimum":0,"maximum":2147483647}))),
};

export const OPERATIONS = {
  listSessions: {
    path: "/sessions",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "filter": SHARED["filter"], "start": SHARED["start"], "end": SHARED["end"], "limit": SHARED["limit"], "offset": SHARED["offset"], "sort": Type.Optional(choice(["session_id","-session_id","session","-session","commands","-commands","dst_asn","-dst_asn","dst_country","-dst_country","dst_ip","-dst_ip","dst_port","-dst_port","duration","-duration","protocol","-protocol","sensor","-sensor","src_asn","-src_asn","src_country","-src_country","src_ip","-src_ip","src_port","-src_port","timestamp","-timestamp","traffic_type","-traffic_type"])), "cursor": SHARED["cursor"], "include": SHARED["include"], ...FILTERS }),
    response: SessionListResponseSchema,
  },
  getSession: {
    path: "/sessions/{session}",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "session": Type.String() }),
    querystring: Type.Object({ "include": SHARED["include"] }),
    response: SessionResponseSchema,
  },
  listSessionEvents: {
    path: "/sessions/{session}/events",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "session": Type.String() }),
    querystring: Type.Object({ "limit": SHARED["limit"], "offset": SHARED["offset"], "cursor": SHARED["cursor"] }),
    response: EventListResponseSchema,
  },
  listAttempts: {
    path: "/attempts",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "filter": SHARED["filter"], "start": SHARED["start"], "end": SHARED["end"], "limit": SHARED["limit"], "offset": SHARED["offset"], "sort": Type.Optional(choice(["attempt_id","-attempt_id","attempt_session","-attempt_session","attempt_login","-attempt_login","attempt_username","-attempt_username","attempt_password","-attempt_password","attempt_credentials","-attempt_credentials","session_id","-session_id","session","-session","commands","-commands","dst_asn","-dst_asn","dst_country","-dst_country","dst_ip","-dst_ip","dst_port","-dst_port","duration","-duration","protocol","-protocol","sensor","-sensor","src_asn","-src_asn","src_country","-src_country","src_ip","-src_ip","src_port","-src_port","timestamp","-timestamp","traffic_type","-traffic_type"])), "cursor": SHARED["cursor"], "include": SHARED["include"], ...FILTERS }),
    response: AttemptListResponseSchema,
  },
  getAttempt: {
    path: "/attempts/{id}",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "id": Type.Integer({"minimum":0,"maximum":9007199254740991}) }),
    querystring: Type.Object({ "include": SHARED["include"] }),
    response: AttemptResponseSchema,
  },
  listMalware: {
    path: "/malware",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "filter": SHARED["filter"], "start": SHARED["start"], "end": SHARED["end"], "limit": SHARED["limit"], "offset": SHARED["offset"], "sort": Type.Optional(choice(["malware_id","-malware_id","malware_session","-malware_session","malware_hash","-malware_hash","malware_site","-malware_site","malware_type","-malware_type","malware_filename","-malware_filename","session_id","-session_id","session","-session","commands","-commands","dst_asn","-dst_asn","dst_country","-dst_country","dst_ip","-dst_ip","dst_port","-dst_port","duration","-duration","protocol","-protocol","sensor","-sensor","src_asn","-src_asn","src_country","-src_country","src_ip","-src_ip","src_port","-src_port","timestamp","-timestamp","traffic_type","-traffic_type"])), "cursor": SHARED["cursor"], "include": SHARED["include"], ...FILTERS }),
    response: MalwareListResponseSchema,
  },
  getMalware: {
    path: "/malware/{id}",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "id": Type.Integer({"minimum":0,"maximum":9007199254740991}) }),
    querystring: Type.Object({ "include": SHARED["include"] }),
    response: MalwareResponseSchema,
  },
  getTimeseries: {
    path: "/timeseries",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "interval": choice(["hour","day","week","month"], {"default":"day"}), "by": Type.Optional(DimensionNameSchema), "top": Type.Optional(Type.Integer({"minimum":1,"maximum":9007199254740991})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": Type.Optional(Type.Array(choice(["ips","records","seen","sensors"]), {"x-comma-separated":true})), ...FILTERS }),
    response: SeriesItemListResponseSchema,
  },
  getOriginIpProfile: {
    path: "/origin-ips/{ip}/profile",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "ip": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"] }),
    response: OriginIpProfileResponseSchema,
  },
  getMalwareHashProfile: {
    path: "/malware-hashes/{hash}/profile",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "hash": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"] }),
    response: MalwareHashProfileResponseSchema,
  },
  listAttemptCredentials: {
    path: "/attempt-credentials",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "credentials": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["attempt_credentials","-attempt_credentials","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: AttemptCredentialListResponseSchema,
  },
  getAttemptCredential: {
    path: "/attempt-credentials/{credentials}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "credentials": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: AttemptCredentialResponseSchema,
  },
  listAttemptLogins: {
    path: "/attempt-logins",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "login": Type.Optional(choice(["true","false"], {"x-ignore-case":true})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["attempt_login","-attempt_login","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: AttemptLoginListResponseSchema,
  },
  getAttemptLogin: {
    path: "/attempt-logins/{login}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "login": choice(["true","false"], {"x-ignore-case":true}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: AttemptLoginResponseSchema,
  },
  listAttemptPasswords: {
    path: "/attempt-passwords",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "password": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["attempt_password","-attempt_password","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: AttemptPasswordListResponseSchema,
  },
  getAttemptPassword: {
    path: "/attempt-passwords/{password}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "password": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: AttemptPasswordResponseSchema,
  },
  listAttemptUsernames: {
    path: "/attempt-usernames",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "username": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["attempt_username","-attempt_username","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: AttemptUsernameListResponseSchema,
  },
  getAttemptUsername: {
    path: "/attempt-usernames/{username}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "username": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: AttemptUsernameResponseSchema,
  },
  listCommands: {
    path: "/commands",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "command": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["commands","-commands","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: CommandListResponseSchema,
  },
  getCommand: {
    path: "/commands/{command}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "command": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: CommandResponseSchema,
  },
  listMalwareHashes: {
    path: "/malware-hashes",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "hash": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["malware_hash","-malware_hash","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: MalwareHashListResponseSchema,
  },
  getMalwareHash: {
    path: "/malware-hashes/{hash}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "hash": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: MalwareHashResponseSchema,
  },
  listMalwareSites: {
    path: "/malware-sites",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "site": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["malware_site","-malware_site","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: MalwareSiteListResponseSchema,
  },
  getMalwareSite: {
    path: "/malware-sites/{site}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "site": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: MalwareSiteResponseSchema,
  },
  listMalwareTypes: {
    path: "/malware-types",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "type": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["malware_type","-malware_type","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: MalwareTypeListResponseSchema,
  },
  getMalwareType: {
    path: "/malware-types/{type}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "type": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: MalwareTypeResponseSchema,
  },
  listOriginAsns: {
    path: "/origin-asns",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "asn": Type.Optional(Type.Integer({"minimum":0,"maximum":4294967295})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["src_asn","-src_asn","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: OriginAsnListResponseSchema,
  },
  getOriginAsn: {
    path: "/origin-asns/{asn}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "asn": Type.Integer({"minimum":0,"maximum":4294967295}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: OriginAsnResponseSchema,
  },
  listOriginCountries: {
    path: "/origin-countries",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "country": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["src_country","-src_country","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: OriginCountryListResponseSchema,
  },
  getOriginCountry: {
    path: "/origin-countries/{country}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "country": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: OriginCountryResponseSchema,
  },
  listOriginIps: {
    path: "/origin-ips",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "ip": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["src_ip","-src_ip","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: OriginIpListResponseSchema,
  },
  getOriginIp: {
    path: "/origin-ips/{ip}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "ip": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: OriginIpResponseSchema,
  },
  listOriginPorts: {
    path: "/origin-ports",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["src_port","-src_port","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: OriginPortListResponseSchema,
  },
  getOriginPort: {
    path: "/origin-ports/{port}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "port": Type.Integer({"minimum":0,"maximum":65535}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: OriginPortResponseSchema,
  },
  listProtocols: {
    path: "/protocols",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["protocol","-protocol","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ProtocolListResponseSchema,
  },
  getProtocol: {
    path: "/protocols/{protocol}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "protocol": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ProtocolResponseSchema,
  },
  listSensors: {
    path: "/sensors",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["sensor","-sensor","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: SensorListResponseSchema,
  },
  getSensor: {
    path: "/sensors/{sensor}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "sensor": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: SensorResponseSchema,
  },
  listTargetAsns: {
    path: "/target-asns",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "asn": Type.Optional(Type.Integer({"minimum":0,"maximum":4294967295})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["dst_asn","-dst_asn","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TargetAsnListResponseSchema,
  },
  getTargetAsn: {
    path: "/target-asns/{asn}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "asn": Type.Integer({"minimum":0,"maximum":4294967295}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TargetAsnResponseSchema,
  },
  listTargetCountries: {
    path: "/target-countries",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "country": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["dst_country","-dst_country","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TargetCountryListResponseSchema,
  },
  getTargetCountry: {
    path: "/target-countries/{country}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "country": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TargetCountryResponseSchema,
  },
  listTargetIps: {
    path: "/target-ips",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "ip": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["dst_ip","-dst_ip","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TargetIpListResponseSchema,
  },
  getTargetIp: {
    path: "/target-ips/{ip}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "ip": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TargetIpResponseSchema,
  },
  listTargetPorts: {
    path: "/target-ports",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["dst_port","-dst_port","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TargetPortListResponseSchema,
  },
  getTargetPort: {
    path: "/target-ports/{port}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "port": Type.Integer({"minimum":0,"maximum":65535}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TargetPortResponseSchema,
  },
  listTrafficTypes: {
    path: "/traffic-types",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "type": Type.Optional(choice(["attack","scan"], {"x-ignore-case":true})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["traffic_type","-traffic_type","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TrafficTypeListResponseSchema,
  },
  getTrafficType: {
    path: "/traffic-types/{type}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "type": choice(["attack","scan"], {"x-ignore-case":true}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TrafficTypeResponseSchema,
  },
  listClientVersions: {
    path: "/client-versions",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "version": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["client_version","-client_version","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ClientVersionListResponseSchema,
  },
  getClientVersion: {
    path: "/client-versions/{version}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "version": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ClientVersionResponseSchema,
  },
  listClientHasshes: {
    path: "/client-hasshes",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "hassh": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["client_hassh","-client_hassh","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ClientHasshListResponseSchema,
  },
  getClientHassh: {
    path: "/client-hasshes/{hassh}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "hassh": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ClientHasshResponseSchema,
  },
  listPublicKeys: {
    path: "/public-keys",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "fingerprint": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["key_fingerprint","-key_fingerprint","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: PublicKeyListResponseSchema,
  },
  getPublicKey: {
    path: "/public-keys/{fingerprint}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "fingerprint": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: PublicKeyResponseSchema,
  },
  listCommandLines: {
    path: "/command-lines",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "line": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["command_line","-command_line","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: CommandLineListResponseSchema,
  },
  getCommandLine: {
    path: "/command-lines/{line}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "line": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: CommandLineResponseSchema,
  },
  listDownloadUrls: {
    path: "/download-urls",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "url": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["download_url","-download_url","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: DownloadUrlListResponseSchema,
  },
  getDownloadUrl: {
    path: "/download-urls/{url}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "url": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: DownloadUrlResponseSchema,
  },
  listCommandUrls: {
    path: "/command-urls",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "url": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["command_url","-command_url","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: CommandUrlListResponseSchema,
  },
  getCommandUrl: {
    path: "/command-urls/{url}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "url": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: CommandUrlResponseSchema,
  },
  listForwardingTargets: {
    path: "/forwarding-targets",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "target": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["forwarding_target","-forwarding_target","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ForwardingTargetListResponseSchema,
  },
  getForwardingTarget: {
    path: "/forwarding-targets/{target}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "target": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ForwardingTargetResponseSchema,
  },
  listOriginNetworks: {
    path: "/origin-networks",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "network": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["src_network","-src_network","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: OriginNetworkListResponseSchema,
  },
  getOriginNetwork: {
    path: "/origin-networks/{network}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "network": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: OriginNetworkResponseSchema,
  },
  listScripts: {
    path: "/scripts",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "script": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["script_id","-script_id","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ScriptListResponseSchema,
  },
  getScript: {
    path: "/scripts/{script}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "script": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ScriptResponseSchema,
  },
  listAttemptMethods: {
    path: "/attempt-methods",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "method": Type.Optional(choice(["password","publickey","none"], {"x-ignore-case":true})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["attempt_method","-attempt_method","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: AttemptMethodListResponseSchema,
  },
  getAttemptMethod: {
    path: "/attempt-methods/{method}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "method": choice(["password","publickey","none"], {"x-ignore-case":true}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: AttemptMethodResponseSchema,
  },
  listHoneypots: {
    path: "/honeypots",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["honeypot","-honeypot","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: HoneypotListResponseSchema,
  },
  getHoneypot: {
    path: "/honeypots/{honeypot}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "honeypot": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: HoneypotResponseSchema,
  },
  listTags: {
    path: "/tags",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["tag","-tag","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TagListResponseSchema,
  },
  getTag: {
    path: "/tags/{tag}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "tag": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TagResponseSchema,
  },
  listTechniques: {
    path: "/techniques",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["technique","-technique","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: TechniqueListResponseSchema,
  },
  getTechnique: {
    path: "/techniques/{technique}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "technique": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: TechniqueResponseSchema,
  },
  listSessionStages: {
    path: "/session-stages",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "stage": Type.Optional(choice(["scan","refused","logged-in","commands","delivery"], {"x-ignore-case":true})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["session_stage","-session_stage","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: SessionStageListResponseSchema,
  },
  getSessionStage: {
    path: "/session-stages/{stage}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "stage": choice(["scan","refused","logged-in","commands","delivery"], {"x-ignore-case":true}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: SessionStageResponseSchema,
  },
  listPlantedKeys: {
    path: "/planted-keys",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "key": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["planted_key","-planted_key","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: PlantedKeyListResponseSchema,
  },
  getPlantedKey: {
    path: "/planted-keys/{key}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "key": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: PlantedKeyResponseSchema,
  },
  listMalwareFilenames: {
    path: "/malware-filenames",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "filename": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["malware_filename","-malware_filename","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: MalwareFilenameListResponseSchema,
  },
  getMalwareFilename: {
    path: "/malware-filenames/{filename}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "filename": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: MalwareFilenameResponseSchema,
  },
  listEventTypes: {
    path: "/event-types",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "type": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["event_type","-event_type","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: EventTypeListResponseSchema,
  },
  getEventType: {
    path: "/event-types/{type}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "type": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: EventTypeResponseSchema,
  },
  listCommandPatterns: {
    path: "/command-patterns",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "pattern": Type.Optional(Type.String()), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["command_pattern","-command_pattern","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: CommandPatternListResponseSchema,
  },
  getCommandPattern: {
    path: "/command-patterns/{pattern}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "pattern": Type.String() }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: CommandPatternResponseSchema,
  },
  listForwardingPorts: {
    path: "/forwarding-ports",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "port": Type.Optional(Type.Integer({"minimum":0,"maximum":65535})), "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"], "top": SHARED["top"], "sort": Type.Optional(choice(["forwarding_port","-forwarding_port","numberAttacks","-numberAttacks","numberScans","-numberScans","numberIps","-numberIps","numberRecords","-numberRecords","firstSeen","-firstSeen","lastSeen","-lastSeen"])), ...FILTERS }),
    response: ForwardingPortListResponseSchema,
  },
  getForwardingPort: {
    path: "/forwarding-ports/{port}",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({ "port": Type.Integer({"minimum":0,"maximum":65535}) }),
    querystring: Type.Object({ "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "metrics": SHARED["metrics"] }),
    response: ForwardingPortResponseSchema,
  },
  exportSessions: {
    path: "/exports/sessions",
    access: {"budget":"records","basic":false,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "format": SHARED["format"], "escape": SHARED["escape"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "include": SHARED["include"], ...FILTERS }),
    response: SessionSchema,
  },
  exportAttempts: {
    path: "/exports/attempts",
    access: {"budget":"records","basic":false,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "format": SHARED["format"], "escape": SHARED["escape"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "include": SHARED["include"], ...FILTERS }),
    response: AttemptSchema,
  },
  exportMalware: {
    path: "/exports/malware",
    access: {"budget":"records","basic":false,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "format": SHARED["format"], "escape": SHARED["escape"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "include": SHARED["include"], ...FILTERS }),
    response: MalwareSchema,
  },
  exportEvents: {
    path: "/exports/events",
    access: {"budget":"records","basic":false,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "format": SHARED["format"], "escape": SHARED["escape"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], "include": SHARED["include"], ...FILTERS }),
    response: ExportedEventSchema,
  },
  listChanges: {
    path: "/changes",
    access: {"budget":"records","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "since": Type.Optional(Type.String()), "limit": SHARED["limit"], "include": SHARED["include"] }),
    response: ChangesResponseSchema,
  },
  getBlocklist: {
    path: "/feeds/blocklist",
    access: {"budget":"other","basic":true,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "min-attacks": SHARED["min-attacks"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], ...FILTERS }),
    response: Type.String(),
  },
  getStixBundle: {
    path: "/feeds/stix",
    access: {"budget":"other","basic":true,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({ "min-attacks": SHARED["min-attacks"], "start": SHARED["start"], "end": SHARED["end"], "filter": SHARED["filter"], ...FILTERS }),
    response: StixBundleSchema,
  },
  getMispManifest: {
    path: "/feeds/misp/manifest.json",
    access: {"budget":"other","basic":true,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({  }),
    response: MispManifestSchema,
  },
  getMispHashes: {
    path: "/feeds/misp/hashes.csv",
    access: {"budget":"other","basic":true,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({  }),
    response: Type.String(),
  },
  getMispEvent: {
    path: "/feeds/misp/{uuid}.json",
    access: {"budget":"other","basic":true,"needsAccept":false} as const,
    params: Type.Object({ "uuid": Type.String() }),
    querystring: Type.Object({  }),
    response: MispEventSchema,
  },
  test: {
    path: "/test",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({  }),
    response: TestResponseSchema,
  },
  getKey: {
    path: "/key",
    access: {"budget":"other","basic":false,"needsAccept":true} as const,
    params: Type.Object({  }),
    querystring: Type.Object({  }),
    response: KeyResponseSchema,
  },
  getHealth: {
    path: "/healthz",
    access: {"basic":false,"needsAccept":false} as const,
    params: Type.Object({  }),
    querystring: Type.Object({  }),
    response: HealthResponseSchema,
  },
};
